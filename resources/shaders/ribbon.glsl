// Dusk-coloured cloth with a dot at each corner, for a ribbon to stand out on.
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    const vec3 trim = vec3(0.45, 0.4, 0.68);

    vec2 share = uv / faceSize;
    vec3 colour = mix(vec3(0.16, 0.12, 0.29), vec3(0.08, 0.14, 0.26), 0.5 * (share.x + share.y));
    colour += 0.09 * cover(length(0.5 - abs(point.within)) - 0.06, point) * min(0.1 / point.pixel, 1.0);
    colour = mix(colour, bannerColour, 0.42 * bannerCover(state, point));

    float wall = wallDistance(state, point.within, 0.0, 0.2);
    colour = mix(colour, trim * (wall > -0.1 ? 1.2 : 0.8), cover(wall, point));
    colour = mix(colour, trim, isCube() ? stroke(point.beyond + 1.4 * point.pixel, 1.4 * point.pixel, point) : 0.0);
    colour *= onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point));

    float rim = rimDistance();
    float onRim = walled > 0.5 ? cover(rim - 0.1, point) : stroke(rim, 0.12, point) * (1.0 - rimGap(point));
    FRAGCOLOR = vec4(point.beyond > 0.0 && !isCube() ? mix(backdrop, trim, onRim) : colour, 1.0);
}
