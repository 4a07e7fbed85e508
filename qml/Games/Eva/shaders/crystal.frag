// For an unshaded CustomMaterial with a `tint` colour property. It imitates a cut stone,
// because real refraction and bloom cost eight times the frame on a machine with no GPU.
VARYING vec3 facetNormal;
VARYING vec3 worldPosition;
VARYING float facetShade;
VARYING vec3 body;
VARYING float shine;

void MAIN()
{
    const vec3 white = vec3(1.0);
    vec3 keyLight = normalize(vec3(-0.45, 0.85, 0.35));
    vec3 fillLight = normalize(vec3(0.85, 0.35, -0.1));

    vec3 normal = normalize(facetNormal);
    vec3 toEye = normalize(CAMERA_POSITION - worldPosition);
    vec3 mirrored = reflect(-toEye, normal);

    // Bands along the refracted ray stand in for light bouncing inside the stone.
    float fire = 0.5 + 0.5 * sin(dot(refract(-toEye, normal, 0.6), vec3(17.0, 11.0, 14.0)) + facetShade * 9.0);
    float lit = clamp(0.2 + shine + 0.55 * max(dot(normal, keyLight), 0.0) * facetShade + 0.5 * fire, 0.0, 1.0);
    float rim = pow(1.0 - max(dot(normal, toEye), 0.0), 3.0);

    vec3 colour = mix(body * body * 0.38, body * 1.08, lit);
    colour += mix(body, white, 0.55) * pow(fire, 7.0) * 0.28;
    colour += smoothstep(0.86, 0.99, dot(mirrored, keyLight)) * 0.7;
    colour += vec3(0.6, 0.8, 1.0) * smoothstep(0.88, 0.99, dot(mirrored, fillLight)) * 0.4;
    colour += mix(body, white, 0.4) * rim * 0.55;
    // With a GPU, the light inside splits into faint rainbow flashes.
    vec3 spectrum = abs(fract(fire * 1.5 + vec3(0.0, 0.33, 0.67)) * 2.0 - 1.0);
    colour += richness * spectrum * fire * fire * fire * 0.2;
    // Fog towards the far edge.
    colour = mix(colour, vec3(0.12, 0.08, 0.3), clamp(-worldPosition.z * 0.025, 0.0, 0.3));
    FRAGCOLOR = vec4(min(colour, white), 1.0);
}
