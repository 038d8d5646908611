// Neon tubes on black.
const vec3 kWallLight = vec3(0.62, 0.3, 1.0);
const vec3 kRimLight = vec3(0.1, 0.85, 0.95);

vec3 floorColour(Point point) {
    return vec3(0.012, 0.012, 0.03) + kRimLight * 0.085 * gridCover(point);
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(0.0));

    float haze = max(1.0 + point.beyond, 0.0) * step(1.5, rim);
    vec3 colour = mix(floorColour(point) + kRimLight * 0.16 * haze * haze, bannerColour, 0.6 * bannerCover(state, point));
    colour += (near.rgb * 0.5 + kWallLight * 0.36 * near.a) * (1.0 + gridCover(point));

    float wall = wallDistance(state, point.within, 0.09, 0.14);
    colour = mix(colour, mix(0.3 + 0.7 * kWallLight, kWallLight * 0.2, cover(wall + 0.1, point)), cover(wall, point));
    colour = mix(colour, kRimLight, 0.8 * edgeCover(point)) * onFace.y;

    // A bright outline round a dark core, which carries the pattern.
    Body body = bodyAt(state, point);
    float outline = max(1.0 - cover(body.outside + 0.1, point), body.marking * 0.85);
    colour = mix(colour, mix(body.colour * 0.42, 0.18 + 0.86 * body.colour, outline), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, kRimLight, rimCover(point, 0.14)) : colour, point);
}
#endif
