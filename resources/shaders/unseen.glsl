// What has never been lit. A cube keeps its edges, so that its form shows.
vec3 unseenColour(Point point) {
    float edge = rim > 0.5 ? 0.0 : clamp(1.2 - abs(point.beyond * point.density + 1.4), 0.0, 1.0);
    return backdrop * mix(1.0, 0.3 + 0.8 * onFace.y, folded) + vec3(0.09, 0.12, 0.24) * edge;
}

#ifndef DARK
void MAIN() {
    FRAGCOLOR = vec4(unseenColour(locate()), 1.0);
}
#endif

