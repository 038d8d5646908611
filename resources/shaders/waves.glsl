// Smooth waves from 0 to 1 and back, once in each unit. They cost software OpenGL a fraction of sin().
vec2 waves(vec2 at) {
    vec2 slope = abs(2.0 * fract(at) - 1.0);
    return slope * slope * (3.0 - 2.0 * slope);
}

