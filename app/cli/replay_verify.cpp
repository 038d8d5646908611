#include "app/cli/commands.h"
#include "app/cli/progress_line.h"
#include "app/storage/replay_file.h"
#include "core/base/refusal.h"
#include "core/replay/rerun.h"
#include "core/scene/hash.h"

namespace coil::cli {
namespace {

std::string hashByRules(const Replay& replay) {
    try {
        ProgressLine line;
        return hashOf(rerun(replay, replay.summary().lastTick, std::ref(line))->scene());
    } catch (const Refusal& refusal) {
        throw Refusal(replay.name() + ": " + refusal.what());
    }
}

} // namespace

ExitStatus run(const ReplayVerifyRequest& request) {
    const Replay replay = openReplay(QString::fromStdString(request.file));
    const std::string hash = hashByRules(replay);
    std::cout << replay.summary().ticks() << " ticks agree with today's rules, hash " << hash << '\n';
    if (!replay.damage().empty())
        throw Refusal(replay.name() + ": " + replay.damage());
    return Done;
}

} // namespace coil::cli
