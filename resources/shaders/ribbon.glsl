// A lagoon at dusk between banks of lilac stone.
const vec3 kTrim = vec3(0.36, 0.33, 0.52);

// Like sines, between -1/16 and 1/16. They are cheaper still than waves(), and this floor fills the view.
vec2 swellsAt(vec2 at) {
    vec2 within = at - roundEven(at);
    return within * (0.5 - abs(within));
}

vec3 floorColour(Point point) {
    // The contours of two wavy swells make the net of light that ripples throw on the bottom.
    vec2 sway = swellsAt(uv.yx * vec2(0.113, 0.087) + 0.041 * uv);
    vec2 swells = swellsAt(uv * vec2(0.16, 0.19) + 4.4 * sway);
    float net = max(0.042 - abs(swells.x + swells.y - 0.5 * sway.x), 0.0);
    float light = (900.0 * net) * (net * net) + 0.2 * sway.y;
    // It deepens alike towards all edges, so those that join show no step.
    vec2 fromMiddle = uv / faceSize - 0.5;
    float depth = dot(fromMiddle, fromMiddle);
    return vec3(0.04 + 0.12 * depth, 0.235 - 0.27 * depth + light, 0.32 + light);
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    float wall = wallDistance(state, point.within, 0.0, 0.42);
    vec3 stone = kTrim * (0.76 + 0.9 * clamp(1.0 + 3.5 * wall, 0.0, 1.0));
    colour = mix(colour, mix(vec3(0.82, 0.92, 0.98), stone, cover(wall + 0.06, point)), cover(wall, point));
    colour = mix(colour, 1.55 * kTrim, edgeCover(point)) * onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, 1.55 * kTrim, rimCover(point, 0.14)) : colour, point);
}
#endif
