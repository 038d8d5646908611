// Neon tubes on black.
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(0.0));
    const vec3 wallLight = vec3(0.62, 0.3, 1.0);
    const vec3 rimLight = vec3(0.1, 0.85, 0.95);

    float grid = stroke(max(abs(point.within.x), abs(point.within.y)) - 0.5, 0.05, point);
    float haze = max(1.0 + point.beyond / 1.6, 0.0);
    vec3 colour = vec3(0.012, 0.012, 0.03) + rimLight * (0.085 * grid + 0.1 * haze * haze);
    colour = mix(colour, bannerColour, 0.42 * bannerCover(state, point));
    colour += (near.rgb * 0.5 + wallLight * 0.36 * near.a) * (1.0 + grid);

    float wall = wallDistance(state, point.within, 0.1, 0.14);
    colour = mix(colour, wallLight * 0.2, cover(wall, point));
    colour = mix(colour, 0.3 + 0.7 * wallLight, stroke(wall + 0.04, 0.1, point));
    colour = mix(colour, rimLight, isCube() ? 0.8 * stroke(point.beyond + 1.4 * point.pixel, 1.4 * point.pixel, point) : 0.0);
    colour *= onFace.y;

    // A bright outline round a dark core, which carries the pattern.
    Body body = bodyAt(state, point);
    float outline = max(1.0 - cover(body.outside + 0.1, point), body.marking * 0.85);
    colour = mix(colour, mix(body.colour * 0.42, 0.18 + 0.86 * body.colour, outline), cover(body.outside, point));

    float rim = rimDistance() + 0.15;
    float onRim = (0.3 * smoothstep(0.45, 0.0, rim) * walled + stroke(rim, max(0.1, point.pixel), point)) * (1.0 - rimGap(point));
    FRAGCOLOR = vec4(point.beyond > 0.0 && !isCube() ? mix(backdrop, rimLight, min(onRim, 1.0)) : colour, 1.0);
}
