// A soft chequered lawn with stone walls.
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(-0.1, -0.2));

    vec2 fromCentre = uv / faceSize - 0.5;
    vec2 toSeam = min((0.5 - abs(point.within)) / point.pixel * 2.0, 1.0);
    float chequer = (mod(point.cell.x + point.cell.y, 2.0) - 0.5) * toSeam.x * toSeam.y * clamp(1.4 - 4.0 * point.pixel, 0.0, 1.0);
    vec3 colour = vec3(0.215, 0.455, 0.285) + chequer * vec3(0.022, 0.04, 0.022);
    colour *= 1.1 - 0.55 * dot(fromCentre, fromCentre);
    colour *= 1.0 - 0.16 * smoothstep(-0.5, 0.0, point.beyond);
    colour = mix(colour, bannerColour, 0.55 * bannerCover(state, point));
    colour *= 1.0 - 0.42 * max(near.a, max(near.r, near.g));

    float wall = wallDistance(state, point.within, 0.03, 0.26);
    vec3 stone = mix(vec3(0.5, 0.52, 0.5), vec3(0.78, 0.77, 0.7), smoothstep(-0.02, -0.16, wall));
    colour = mix(colour, stone * (1.0 + 0.03 * chequer), cover(wall, point));

    Body body = bodyAt(state, point);
    colour *= 1.0 - 0.4 * smoothstep(0.1, 0.0, body.outside);
    colour = mix(colour, tube(body), cover(body.outside, point));

    float rim = rimDistance();
    vec3 hedge = mix(vec3(0.1, 0.24, 0.16), vec3(0.15, 0.33, 0.21), smoothstep(0.22, 0.05, abs(rim)));
    float onRim = walled > 0.5 ? cover(rim - 0.25, point) : stroke(rim, 0.12, point) * (1.0 - rimGap(point));
    vec3 outside = mix(backdrop, walled > 0.5 ? hedge : vec3(0.3, 0.55, 0.36), onRim);
    colour = mix(outside, colour * onFace.y, cover(point.beyond + (isCube() ? 0.0 : 0.5 * point.pixel), point));
    FRAGCOLOR = vec4(colour, 1.0);
}
