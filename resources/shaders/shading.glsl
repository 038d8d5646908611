// The editor's selection and heat map. A texel of `cells` is red if selected, and greener the more died near it.
float selectedAt(vec2 at) {
    return texture(cells, inTextures(floor(at) + 0.5)).r;
}

void MAIN() {
    Point point = locate();
    vec2 reach = sign(point.within) * 2.0 * point.pixel;
    float inland = selectedAt(uv + vec2(reach.x, 0.0)) * selectedAt(uv + vec2(0.0, reach.y));
    vec4 selection = vec4(1.0, 0.69, 0.125, 1.0) * selectedAt(uv) * (1.0 - 0.8 * inland);

    // From purple through red to white, so that brightness alone tells it too.
    float warmth = texture(cells, inTextures(uv)).g;
    vec3 glow = clamp(vec3(0.45 + 1.6 * warmth, 1.8 * warmth - 0.7, max(0.6 - 1.5 * warmth, 4.0 * warmth - 3.2)), 0.0, 1.0);
    vec4 heat = vec4(glow, 1.0) * min(1.8 * warmth, 0.8);
    FRAGCOLOR = isOnRim(point) ? vec4(0.0) : selection + heat * (1.0 - selection.a);
}
