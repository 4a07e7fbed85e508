// A crystal's coloured light on the floor and its soft shadow, in one quad.
VARYING vec2 uv;

void MAIN()
{
    vec2 fromMiddle = uv * 2.0 - 1.0;
    vec2 fromShadow = fromMiddle - vec2(0.14, -0.3);
    float light = max(1.0 - dot(fromMiddle, fromMiddle), 0.0);
    float dark = shadow * max(1.0 - 2.4 * dot(fromShadow, fromShadow), 0.0);
    light *= light * 0.85 * (1.0 - dark);
    FRAGCOLOR = vec4(tint * light, max(dark, light * 0.6));
}
