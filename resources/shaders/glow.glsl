// Dark glass with luminous edges, lit by the snakes on it.
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(0.0));
    const vec3 edgeLight = vec3(0.45, 0.56, 1.0);

    float inward = -point.beyond / min(faceSize.x, faceSize.y);
    float haze = max(1.0 - 7.0 * inward, 0.0);
    float grid = stroke(max(abs(point.within.x), abs(point.within.y)) - 0.5, 0.06, point);
    vec3 colour = vec3(0.06, 0.08, 0.175) + edgeLight * (0.2 * haze * haze + 0.15 * grid);
    colour = mix(colour, bannerColour, 0.42 * bannerCover(state, point));
    colour += near.rgb * (0.42 + 0.5 * grid) + edgeLight * 0.16 * near.a;

    float wall = wallDistance(state, point.within, 0.08, 0.2);
    colour = mix(colour, vec3(0.17, 0.19, 0.32), cover(wall, point));
    colour = mix(colour, vec3(0.62, 0.67, 0.9), stroke(wall + 0.03, 0.08, point));

    // The line lies a little inside the face, so that the cube's outline is smooth without multisampling.
    colour = mix(colour, edgeLight, isCube() ? 0.8 * stroke(point.beyond + 1.4 * point.pixel, 1.4 * point.pixel, point) : 0.0);
    colour *= onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body) * (0.6 + 0.4 * onFace.y), cover(body.outside, point));

    float rim = rimDistance() + 0.15;
    float onRim = (0.25 * smoothstep(0.45, 0.0, rim) * walled + stroke(rim, max(0.1, point.pixel), point)) * (1.0 - rimGap(point));
    FRAGCOLOR = vec4(point.beyond > 0.0 && !isCube() ? mix(backdrop, edgeLight, min(onRim, 1.0)) : colour, 1.0);
}
