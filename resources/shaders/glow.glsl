// Dark glass with luminous edges, lit by the snakes on it.
const vec3 kEdgeLight = vec3(0.45, 0.56, 1.0);

vec3 floorColour(Point point) {
    float haze = max(1.0 + 7.0 * point.beyond / min(faceSize.x, faceSize.y), 0.0);
    return vec3(0.06, 0.08, 0.175) + kEdgeLight * (0.2 * haze * haze + 0.15 * gridCover(point));
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(0.0));

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    colour += near.rgb * (0.42 + 0.5 * gridCover(point)) + kEdgeLight * 0.16 * near.a;

    float wall = wallDistance(state, point.within, 0.08, 0.2);
    colour = mix(colour, mix(vec3(0.62, 0.67, 0.9), vec3(0.17, 0.19, 0.32), cover(wall + 0.08, point)), cover(wall, point));
    colour = mix(colour, kEdgeLight, 0.8 * edgeCover(point)) * onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body) * (0.6 + 0.4 * onFace.y), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, kEdgeLight, rimCover(point, 0.14)) : colour, point);
}
#endif
