// The look is for a dark scene.
#define DARK

