// What the editor lays over a map. A texel of `cells` has red if it is selected, its warmth on a heat map in green,
// its darkness in blue, and alpha if a monster sees it.
float selectedAt(vec2 at) {
    return texture(cells, inTextures(floor(at) + 0.5)).r;
}

void MAIN() {
    Point point = locate();
    vec2 reach = sign(point.within) * 2.0 * point.pixel;
    float inland = selectedAt(uv + vec2(reach.x, 0.0)) * selectedAt(uv + vec2(0.0, reach.y));
    vec4 selection = vec4(1.0, 0.69, 0.125, 1.0) * selectedAt(uv) * (1.0 - 0.8 * inland);

    // From purple through red to white, so that brightness alone tells it too.
    vec4 marks = texture(cells, inTextures(uv));
    float warmth = marks.g;
    vec3 glow = clamp(vec3(0.45 + 1.6 * warmth, 1.8 * warmth - 0.7, max(0.6 - 1.5 * warmth, 4.0 * warmth - 3.2)), 0.0, 1.0);
    glow.b = max(glow.b, heatBlue);
    vec4 heat = vec4(glow, 1.0) * min(1.8 * warmth, 0.8);

    // Sight is hatched, so that it is not taken for heat.
    float hatch = step(0.5, fract(1.5 * (uv.x + uv.y)));
    vec4 sight = vec4(1.0, 0.25, 0.2, 1.0) * smoothstep(0.4, 0.6, marks.a) * (0.16 + 0.16 * hatch);
    vec4 colour = sight + vec4(0.0, 0.0, 0.04, 1.0) * 0.8 * marks.b * (1.0 - sight.a);
    colour = heat + colour * (1.0 - heat.a);
    FRAGCOLOR = isOnRim(point) ? vec4(0.0) : selection + colour * (1.0 - selection.a);
}
