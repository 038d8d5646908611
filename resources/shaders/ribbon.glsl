// Dusk-coloured cloth with a dot at each corner, for a ribbon to stand out on.
const vec3 kTrim = vec3(0.33, 0.29, 0.54);

vec3 floorColour(Point point) {
    vec2 share = uv / faceSize;
    vec2 toCorner = 0.5 - abs(point.within);
    float dots = cover(toCorner.x + toCorner.y - 0.08, point) * min(0.06 * point.density, 1.0);
    return mix(vec3(0.16, 0.12, 0.29), vec3(0.08, 0.14, 0.26), 0.5 * (share.x + share.y)) + 0.1 * dots;
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    float wall = wallDistance(state, point.within, 0.0, 0.2);
    colour = mix(colour, kTrim * mix(1.55, 0.75, cover(wall + 0.1, point)), cover(wall, point));
    colour = mix(colour, 1.55 * kTrim, edgeCover(point)) * onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, 1.55 * kTrim, rimCover(point, 0.14)) : colour, point);
}
#endif
