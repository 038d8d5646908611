// The editor's selection and heat map. A texel of `cells` is red if selected, and greener the more died there.
void MAIN() {
    Point point = locate();
    vec2 state = texture(cells, inTextures(uv)).rg;
    vec2 reach = sign(point.within) * 2.0 * point.pixel;
    float beside = texture(cells, inTextures(uv + vec2(reach.x, 0.0))).r;
    float above = texture(cells, inTextures(uv + vec2(0.0, reach.y))).r;
    vec4 selection = vec4(1.0, 0.69, 0.125, 1.0) * state.r * (1.0 - 0.8 * beside * above);

    // Hotter spots are larger as well as brighter.
    float spot = cover(length(point.within) - 0.2 - 0.5 * state.g - point.pixel, point) * step(0.002, state.g);
    vec4 heat = vec4(1.0, 0.12 + 0.85 * state.g * state.g, 0.16, 1.0) * spot * (0.7 + 0.3 * state.g);
    FRAGCOLOR = isOnRim(point) ? vec4(0.0) : selection + heat * (1.0 - selection.a);
}
