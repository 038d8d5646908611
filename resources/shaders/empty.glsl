// Floor with nothing on it, though it may be lit or shaded by what lies near.
#define EMPTY

