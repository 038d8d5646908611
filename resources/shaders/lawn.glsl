// A soft chequered lawn with stone walls.
vec3 floorColour(Point point) {
    vec2 toSeam = min((1.0 - 2.0 * abs(point.within)) * point.density, 1.0);
    float chequer = (2.0 * fract(0.5 * (point.cell.x + point.cell.y)) - 0.5) * toSeam.x * toSeam.y;
    vec2 fromCentre = uv / faceSize - 0.5;
    vec3 grass = vec3(0.215, 0.455, 0.285) + vec3(0.022, 0.04, 0.022) * chequer * min(0.12 * point.density, 1.0);
    return grass * (1.1 - 0.55 * dot(fromCentre, fromCentre));
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(-0.1, -0.2));
    Body body = bodyAt(state, point);

    vec3 colour = mix(floorColour(point), bannerColour, 0.55 * bannerCover(state, point));
    float edgeShade = max(1.0 + 2.0 * point.beyond, 0.0) * step(1.5, rim);
    float bodyShade = clamp(1.0 - 10.0 * body.outside, 0.0, 1.0);
    colour *= 1.0 - 0.42 * max(near.a, max(near.r, near.g)) - 0.16 * edgeShade * edgeShade - 0.2 * bodyShade;

    float wall = wallDistance(state, point.within, 0.03, 0.26);
    vec3 stone = mix(vec3(0.5, 0.52, 0.5), vec3(0.78, 0.77, 0.7), clamp(-7.0 * wall, 0.0, 1.0));
    colour = mix(colour, stone, cover(wall, point));
    colour = mix(colour, tube(body), cover(body.outside, point)) * onFace.y;

    vec3 hedge = rim > 1.5 ? vec3(0.14, 0.31, 0.2) * (1.0 - 1.3 * abs(point.beyond - 0.25)) : vec3(0.3, 0.55, 0.36);
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, hedge, rimCover(point, 0.5)) : colour, point);
}
#endif
