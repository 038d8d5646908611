VARYING vec3 place; // xy: from -1 to 1 across the view; z: from 0 where it is brightest to 1 where it has faded

void MAIN() {
    POSITION = MODELVIEWPROJECTION_MATRIX * vec4(VERTEX, 1.0);
    place = vec3(POSITION.xy / POSITION.w, UV0.x);
}
