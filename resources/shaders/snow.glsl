// Moonlit drifts of snow, with rocks.

// The phase of a wave of about this many cycles a cell. A whole number of them fit, so a torus has no seam.
float phase(vec2 frequency) {
    return dot(uv / faceSize, floor(frequency * faceSize + 0.5));
}

vec3 floorColour(Point point) {
    vec2 bend = waves(vec2(phase(vec2(0.047, -0.019)), phase(vec2(0.029, 0.041))));
    float slope = fract(phase(vec2(0.035, 0.17)) + 0.75 * bend.x + 0.5 * bend.y);
    float drift = (min(slope * slope * 1.3, 7.0 - 7.0 * slope) - 0.4) * (1.05 - abs(bend.x - bend.y));
    return vec3(0.38, 0.46, 0.66) + vec3(0.16, 0.16, 0.145) * (drift + 0.5 * bend.y);
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(-0.12, -0.3));

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    colour *= 1.0 - vec3(0.5, 0.46, 0.34) * max(near.a, 0.6 * near.r);

    // Snow lies on top of the rocks. Their southern faces, where the shadow is thin, are bare.
    vec2 crag = abs(2.0 * fract(vec2(dot(uv, vec2(0.83, 0.31)), dot(uv, vec2(-0.47, 0.71)))) - 1.0);
    float rock = wallDistance(state, point.within, 0.0, 0.45) + 0.16 * crag.x * crag.y;
    float south = (state.g & 4) != 0 ? -1.0 : point.within.y;
    float cap = cover(max(rock + 0.1 + 0.14 * crag.y, south + 0.3 * crag.x - 0.08), point);
    vec3 stone = vec3(0.2, 0.225, 0.32) + 0.1 * cover(0.5 * (crag.y - crag.x), point);
    stone = mix(vec3(0.09, 0.11, 0.18), stone, cover(rock + 0.06, point));
    stone = mix(stone, vec3(0.78, 0.84, 0.96) - vec3(0.1, 0.08, 0.04) * crag.x * crag.y, cap);
    colour = mix(colour, stone, cover(rock, point));
    colour = mix(colour, vec3(0.8, 0.86, 0.97), 0.7 * edgeCover(point));

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point)) * onFace.y;

    vec3 bank = vec3(0.7, 0.77, 0.92) * (1.0 - 1.1 * abs(point.beyond - 0.15));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, bank, rimCover(point, 0.5)) : colour, point);
}
#endif
