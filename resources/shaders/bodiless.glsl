// The scene has no bodies on the grid.
#define BODILESS

