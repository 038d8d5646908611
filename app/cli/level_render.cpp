#include "app/cli/cell_bitmap.h"
#include "app/cli/commands.h"
#include "app/game/match_request.h"
#include "core/base/wording.h"
#include "core/frame/frame.h"
#include "core/modes/modes.h"

namespace coil::cli {

ExitStatus run(const LevelRenderRequest& request) {
    if (!canonicalName(request.output).ends_with(".png"))
        throw UsageError("the picture's name must end in .png, which " + inQuotes(request.output) +
                         " does not");

    Setup setup = makeSetup(MatchRequest::of(request.level, request.match).level, request.match, 0);
    if (!request.match.bots) // show every start
        setup.seats.resize(std::max(setup.seats.size(), setup.level.starts.size()), Control::Bot);
    IndexedScene scene;
    scene.apply(startMatch(setup).changes());
    Frame frame;
    frame.setLightsOn(true);
    frame.update(scene);
    savePng(request.output, setup.level.surface, frame.pixels());
    return Done;
}

} // namespace coil::cli
