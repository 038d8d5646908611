// Where a point on the face lies in the state textures. Sampling there with texture() takes software OpenGL
// half as long as texelFetch() does.
vec2 inTextures(vec2 at) {
    return (clamp(at, vec2(0.5), faceSize - 0.5) + vec2(0.0, onFace.x) - firstTexel) * texelSize;
}

// Whether the point lies in the band round a flat surface.
bool isOnRim(Point point) {
    return point.beyond > 0.0 && rim > 0.5;
}

