// A vertex of a SolidMesh. Light comes from beside the eye, however the world is held, so it works in the eye's space.
VARYING vec3 facing;
VARYING vec4 coat;
VARYING vec3 pattern;
VARYING vec2 inPattern;
VARYING vec2 uv;     // where on its face a lantern's light is taken from
VARYING vec2 onFace; // x: the face's first row in the state textures

void MAIN() {
    facing = mat3(VIEW_MATRIX) * NORMAL;
    coat = COLOR;
    pattern = BINORMAL * vec3(atlasTexelSize, 1.0);
    inPattern = UV0;
    onFace = vec2(floor(UV1.y / faceSize.y) * faceSize.y, 0.7);
    uv = UV1 - vec2(0.0, onFace.x);
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX + TANGENT * relief, 1.0);
}
