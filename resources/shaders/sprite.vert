VARYING vec2 uv;
VARYING vec2 onFace;
VARYING vec4 colour;

void MAIN() {
    uv = UV0;
    onFace = UV1;
    colour = COLOR;
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
}
