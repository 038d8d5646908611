// Dark, cracked ice that mirrors the northern lights, with crags of crystal.

// The phase of a wave of about this many cycles a cell. A whole number of them fit, so a torus has no seam.
float phase(vec2 frequency) {
    return dot(uv / faceSize, floor(frequency * faceSize + 0.5));
}

vec3 floorColour(Point point) {
    vec2 bend = waves(vec2(phase(vec2(0.031, 0.023)), phase(vec2(-0.019, 0.043))));
    vec2 kink = abs(fract(vec2(phase(vec2(-0.13, 0.19)), phase(vec2(0.23, 0.11)))) - 0.5);
    vec2 floe = vec2(phase(vec2(0.083, 0.037)), phase(vec2(-0.041, 0.097))) + 0.22 * kink + 0.6 * bend.yx;
    vec2 toCrack = 11.0 * abs(fract(floe) - 0.5);
    float crack = stroke(min(toCrack.x, toCrack.y), 0.07, point);
    vec2 sheen = fract(floe + 0.5);
    vec3 aurora = mix(vec3(0.05, 0.02, 0.11), vec3(0.0, 0.13, 0.07), bend.x) * (0.4 + bend.y);
    return vec3(0.06, 0.17, 0.24) + aurora + vec3(0.03, 0.05, 0.06) * sheen.x * sheen.y + vec3(0.13, 0.2, 0.22) * crack;
}

#ifndef BARE
void MAIN() {
    Point point = locate();
    ivec4 state = stateAt(point);
    vec4 near = lightAt(vec2(0.0, -0.2));

    vec3 colour = mix(floorColour(point), bannerColour, 0.6 * bannerCover(state, point));
    colour += vec3(0.12, 0.2, 0.24) * near.a + 0.25 * near.rgb;

    // Each crag is cut into triangles, which catch the light differently.
    vec2 grain = vec2(dot(uv, vec2(0.71, 0.33)), dot(uv, vec2(-0.37, 0.67)));
    vec2 inFacet = fract(grain);
    float facet = fract(dot(floor(grain), vec2(0.37, 0.61)) + 0.43 * step(inFacet.x, inFacet.y));
    float crag = wallDistance(state, point.within, 0.0, 0.3) + 0.2 * abs(inFacet.x - 0.5);
    vec3 crystal = mix(vec3(0.42, 0.62, 0.8), vec3(0.84, 0.94, 1.0), facet);
    colour = mix(colour, mix(vec3(0.04, 0.1, 0.2), crystal, cover(crag + 0.07, point)), cover(crag, point));
    colour = mix(colour, vec3(0.6, 0.86, 0.92), 0.7 * edgeCover(point));

    Body body = bodyAt(state, point);
    colour = mix(colour, tube(body), cover(body.outside, point)) * onFace.y;

    vec3 bank = vec3(0.56, 0.76, 0.88) * (1.0 - 1.1 * abs(point.beyond - 0.15));
    FRAGCOLOR = inLight(isOnRim(point) ? mix(backdrop, bank, rimCover(point, 0.5)) : colour, point);
}
#endif
