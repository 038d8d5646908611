// Ground from so far that walls have no shape: a theme's floor, and a plain colour that stands out on it.
// Here `cells` is red where there is a wall.
#define BARE

vec3 floorColour(Point point);

void MAIN() {
    vec3 ground = floorColour(Point(vec2(0.0), vec2(0.0), 1.0, 0.0, -9.0));
    vec3 wall = ground.g > 0.55 ? 0.3 * ground : 0.5 * ground + 0.55;
    FRAGCOLOR = vec4(mix(ground, wall, texture(cells, inTextures(uv)).r) * onFace.y, 1.0);
}

// The theme's floor is asked about one fixed point, so that the compiler works its colour out once.
#define uv vec2(8.0)
#define faceSize vec2(16.0)
