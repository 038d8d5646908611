#pragma once

#include "app/desktop/render/view/viewpoint.h"
#include "core/edit/symmetry.h"

namespace coil {

/// The lines between the cells that a view shows. Every eighth is stronger, and remains when cells are small.
/// The axes of a symmetry are among them.
/// They are geometry, because a shader would cost software OpenGL every pixel between them too.
class GridLines : public QQuick3DGeometry {
public:
    GridLines();

    void follow(const Viewpoint& view, bool showsCells, Symmetry symmetry);
};

} // namespace coil
