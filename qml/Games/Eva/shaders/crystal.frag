// For an unshaded CustomMaterial with `tint` and `richness` properties. It imitates a cut stone,
// because real refraction and bloom cost eight times the frame on a machine with no GPU.
VARYING vec3 body;
VARYING vec3 mirrored;
VARYING float firePhase;
VARYING float daylight;
VARYING float rim;
VARYING float fog;

void MAIN()
{
    const vec3 white = vec3(1.0);
    const vec3 keyLight = normalize(vec3(-0.45, 0.85, 0.35));
    const vec3 fillLight = normalize(vec3(0.85, 0.35, -0.1));

    vec3 colour = body;
    if (daylight > 0.0) {
        float fire = 0.5 + 0.5 * sin(firePhase);
        float fireCubed = fire * fire * fire;
        vec3 glance = normalize(mirrored);

        colour = mix(body * body * 0.38, body * 1.08, min(daylight + 0.5 * fire, 1.0));
        colour += mix(body, white, 0.55) * (fireCubed * fireCubed * fire * 0.28);
        colour += smoothstep(0.86, 0.99, dot(glance, keyLight)) * 0.7;
        colour += vec3(0.24, 0.32, 0.4) * smoothstep(0.88, 0.99, dot(glance, fillLight));
        colour += mix(body, white, 0.4) * rim;
        // With a GPU, the light inside splits into faint rainbow flashes.
        if (richness > 0.0) {
            vec3 spectrum = abs(fract(fire * 1.5 + vec3(0.0, 0.33, 0.67)) * 2.0 - 1.0);
            colour += spectrum * (richness * fireCubed * 0.2);
        }
    }
    FRAGCOLOR = vec4(min(mix(colour, vec3(0.12, 0.08, 0.3), fog), white), 1.0);
}
