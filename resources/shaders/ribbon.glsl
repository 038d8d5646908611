// A lagoon at dusk between banks of lilac stone, with a glint at each corner of a cell.
const vec3 kTrim = vec3(0.36, 0.33, 0.52);
const vec3 kShallows = vec3(0.1, 0.42, 0.44);

vec3 floorColour(Point point) {
    vec2 share = uv / faceSize;
    // Two sets of wavy lines make the net of light that ripples throw on the bottom.
    vec2 sway = waves(uv.yx * vec2(0.113, 0.087) + 0.041 * uv);
    vec2 lines = waves(vec2(0.16 * uv.x + 0.07 * uv.y, 0.19 * uv.y - 0.06 * uv.x) + 0.55 * sway);
    float net = 1.0 - abs(lines.x + lines.y - 0.75 - 0.5 * sway.x);
    net = max(net, 0.0);
    net *= net;
    net *= net;
    vec2 toCorner = 0.5 - abs(point.within);
    float glint = cover(toCorner.x + toCorner.y - 0.06, point) * min(0.06 * point.density, 1.0);
    vec3 water = mix(vec3(0.035, 0.235, 0.31), vec3(0.1, 0.095, 0.3), 0.35 * share.x + 0.65 * share.y);
    return water * (0.92 + 0.16 * sway.y) + kShallows * (0.13 * net * net + 0.05 * net) + 0.09 * glint;
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    colour += kShallows * 0.55 * lightAt(vec2(0.0)).a;
    float wall = wallDistance(state, point.within, 0.0, 0.42);
    vec2 veins = waves(0.23 * uv + 0.3 * waves(0.17 * uv.yx));
    vec3 stone = kTrim * (0.72 + 0.16 * veins.x * veins.y + 0.9 * clamp(1.0 + 3.5 * wall, 0.0, 1.0));
    colour = mix(colour, mix(vec3(0.82, 0.92, 0.98), stone, cover(wall + 0.06, point)), cover(wall, point));
    colour = mix(colour, 1.55 * kTrim, edgeCover(point)) * onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, 1.55 * kTrim, rimCover(point, 0.14)) : colour, point);
}
#endif
