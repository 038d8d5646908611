// A night sky, dark enough for thin lines of light, within steel walls.
const vec3 kStarLight = vec3(0.62, 0.76, 1.0);

vec3 floorColour(Point point) {
    vec2 drift = waves(uv * 0.021 + 0.35 * waves(uv.yx * 0.017));
    vec3 sky = vec3(0.018, 0.022, 0.06) + drift.x * vec3(0.05, 0.008, 0.06) * drift.y + (1.0 - drift.x) * vec3(0.0, 0.022, 0.034);
    vec3 chance = fract(point.cell.xyx * vec3(0.1031, 0.1137, 0.0973));
    chance = fract((chance + dot(chance, chance.yzx + 19.19)) * (chance.yzx + 7.7));
    vec2 fromStar = point.within - 0.6 * chance.xy + 0.3;
    return sky + kStarLight * max(1.0 - 70.0 * dot(fromStar, fromStar), 0.0) * max(7.0 * chance.z - 6.35, 0.0);
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(0.0));

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    colour += near.rgb * 0.4 + kStarLight * 0.14 * near.a;

    float wall = wallDistance(state, point.within, 0.02, 0.2);
    colour = mix(colour, mix(kStarLight, vec3(0.13, 0.18, 0.32), cover(wall + 0.14, point)), cover(wall, point));
    colour = mix(colour, kStarLight, 0.5 * edgeCover(point)) * onFace.y;

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, kStarLight, rimCover(point, 0.2)) : colour, point);
}
#endif
