// Lights each corner, and leaves to crystal.frag only what changes quickly across a facet:
// on a machine with no GPU, the work done for each pixel is what sets the frame rate.
VARYING vec3 body;
VARYING vec3 mirrored;
VARYING float firePhase;
VARYING float daylight;
VARYING float rim;
VARYING float fog;

void MAIN()
{
    const vec3 keyLight = normalize(vec3(-0.45, 0.85, 0.35));

    // MeshArrays.colors() packs the alpha. The finishes are 0 for matte, 1 for enamel, 2 for gem.
    float finish = floor(COLOR.a / 2.0);
    float shade = COLOR.a - 2.0 * finish;
    body = finish < 0.5 ? COLOR.rgb : mix(pow(tint.rgb, vec3(1.0 / 2.2)), vec3(1.0), COLOR.rgb);

    vec3 worldPosition = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    vec3 normal = normalize(NORMAL_MATRIX * NORMAL);
    vec3 toEye = normalize(CAMERA_POSITION - worldPosition);
    mirrored = reflect(-toEye, normal);
    // Bands along the refracted ray stand in for light bouncing inside the stone.
    firePhase = dot(refract(-toEye, normal, 0.6), vec3(17.0, 11.0, 14.0)) + shade * 9.0;
    // Below zero for all but a gem, since the others have their light painted in.
    daylight = finish < 1.5 ? -1.0 : 0.2 + 0.55 * max(dot(normal, keyLight), 0.0) * shade;
    float grazing = 1.0 - max(dot(normal, toEye), 0.0);
    rim = grazing * grazing * grazing * 0.55;
    // Towards the far edge.
    fog = clamp(-worldPosition.z * 0.025, 0.0, 0.3);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
