// A part of a face. The colour of a vertex is the floor's normal, and in alpha how sharply it bends.
// On a cube or a doughnut it is lit as solid.glsl lights what stands on it.
VARYING vec2 uv;
VARYING vec2 onFace;
VARYING float sheen;

void MAIN() {
    vec3 normal = mat3(VIEW_MATRIX) * COLOR.xyz;
    float key = max(dot(normal, vec3(-0.42, 0.58, 0.7)), 0.0);
    float outline = 1.0 - normal.z;
    uv = UV0;
    onFace = vec2(UV1.x, mix(1.0, 0.6 + 0.4 * key + 0.14 * normal.z, folded));
    sheen = COLOR.a * COLOR.a * (0.2 + 0.3 * key * key * key + 0.35 * outline * outline);
    // It lies UV1.y cells further from the eye than it seems to, so that it never cuts into what is laid on it.
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX + normalize(VERTEX - CAMERA_POSITION) * UV1.y, 1.0);
}
