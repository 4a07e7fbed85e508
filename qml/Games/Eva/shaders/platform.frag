VARYING vec2 uv;

void MAIN()
{
    vec4 texel = texture(picture, uv);
    float fog = 1.0 - 0.3 * uv.y;
    FRAGCOLOR = vec4(texel.rgb * texel.a * fog, texel.a);
}
