VARYING vec3 facetNormal;
VARYING vec3 worldPosition;
VARYING float facetShade;
VARYING vec3 body;
VARYING float shine;

void MAIN()
{
    facetNormal = normalize(NORMAL_MATRIX * NORMAL);
    worldPosition = (MODEL_MATRIX * vec4(VERTEX, 1.0)).xyz;
    facetShade = COLOR.r;
    // The vertex colour's green and blue turn a special's rings and spikes white or gold.
    body = mix(mix(pow(tint.rgb, vec3(1.0 / 2.2)), vec3(1.0), COLOR.g), vec3(1.0, 0.8, 0.2), COLOR.b);
    shine = 0.6 * (COLOR.g + COLOR.b);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
