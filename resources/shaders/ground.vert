// A part of a face. Faces that are turned away from the eye are dimmer, which gives the cube its form.
VARYING vec2 uv;
VARYING vec2 onFace;

void MAIN() {
    float facing = mix(1.0, dot(COLOR.xyz, normalize(CAMERA_POSITION)), folded);
    uv = UV0;
    onFace = vec2(UV1.x, 0.5 + 0.5 * max(facing, 0.0));
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
