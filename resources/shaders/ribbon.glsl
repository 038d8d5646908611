// A lagoon at dusk between banks of lilac stone.
const vec3 kTrim = vec3(0.36, 0.33, 0.52);
const vec3 kShallows = vec3(0.1, 0.42, 0.44);

vec3 floorColour(Point point) {
    // The contours of two wavy swells make the net of light that ripples throw on the bottom.
    vec2 sway = waves(uv.yx * vec2(0.113, 0.087) + 0.041 * uv);
    vec2 swells = waves(uv * vec2(0.16, 0.19) + 0.55 * sway);
    float net = max(1.0 - 3.0 * abs(swells.x + swells.y - 0.75 - 0.5 * sway.x), 0.0);
    vec3 water = mix(vec3(0.035, 0.235, 0.31), vec3(0.1, 0.095, 0.3), dot(uv, vec2(0.35, 0.65) / faceSize));
    return water + kShallows * (0.16 * net * net * net + 0.06 * sway.y);
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    colour += kShallows * 0.55 * lightAt(vec2(0.0)).a;
    float wall = wallDistance(state, point.within, 0.0, 0.42);
    vec3 stone = kTrim * (0.76 + 0.9 * clamp(1.0 + 3.5 * wall, 0.0, 1.0));
    colour = mix(colour, mix(vec3(0.82, 0.92, 0.98), stone, cover(wall + 0.06, point)), cover(wall, point));
    colour = mix(colour, 1.55 * kTrim, edgeCover(point)) * onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, 1.55 * kTrim, rimCover(point, 0.14)) : colour, point);
}
#endif
