#include "core/replay/replay.h"

#include "core/base/prefix_refusals.h"
#include "core/replay/file/cursor.h"
#include "core/replay/file/records.h"

namespace coil {
namespace {

/// A recording that was cut off has no summary of its end, so that is played to.
std::shared_ptr<replay::Contents> contentsOf(std::string bytes, const std::string& name) {
    auto contents = std::make_shared<replay::Contents>(std::move(bytes), name);
    replay::Cursor cursor(*contents);
    if (!contents->summary.complete) {
        cursor.seek(cursor.lastTick());
        replay::noteStandings(contents->summary, cursor.scene());
        contents->damage = cursor.damage();
    }
    return contents;
}

} // namespace

Replay::Replay(std::string bytes, const std::string& name)
    : m_contents(prefixRefusals(name, [&] { return contentsOf(std::move(bytes), name); })) {}

const std::string& Replay::name() const {
    return m_contents->name;
}

const Summary& Replay::summary() const {
    return m_contents->summary;
}

const std::string& Replay::damage() const {
    return m_contents->damage;
}

Setup Replay::setup() const {
    if (summary().isClip)
        throw Refusal("this is an exported range, which is for watching only");
    return prefixRefusals("today's rules cannot set this match up", [this] {
        Setup setup = replay::decodeSetup(m_contents->setup);
        setup.seed = summary().seed;
        return setup;
    });
}

} // namespace coil
