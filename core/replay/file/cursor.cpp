#include "core/replay/file/cursor.h"

#include "core/base/refusal.h"

#include <algorithm>

namespace coil::replay {

Cursor::Cursor(const Contents& contents)
    : m_contents(contents),
      m_reader(contents),
      m_lastTick(contents.summary.lastTick),
      m_damage(contents.damage) {
    open(contents.chapters.front());
}

void Cursor::seek(Tick target) {
    for (;;) {
        target = std::clamp(target, m_contents.summary.firstTick, m_lastTick);
        // A keyframe's own tick is reached from before, so that it does not depend on that keyframe.
        const Chapter& chapter =
            *std::ranges::lower_bound(m_contents.chapters, target, {}, &Chapter::lastTick);
        try {
            if (&chapter != m_chapter || target < tick())
                open(chapter);
            while (tick() < target)
                advance(nullptr);
            return;
        } catch (const Refusal& refusal) {
            endAtLastSound(refusal.what());
        }
    }
}

bool Cursor::step() {
    m_changes.clear();
    if (tick() == m_lastTick)
        return false;
    try {
        if (tick() == m_chapter->lastTick) {
            const Scene reached = scene();
            open(m_chapter[1]);
            require(scene() == reached, "a keyframe differs from what led up to it");
            if (m_readsAhead && m_chapter != &m_contents.chapters.back())
                m_reader.prepare(m_chapter[1]);
        }
        advance(&m_changes);
        return true;
    } catch (const Refusal& refusal) {
        endAtLastSound(refusal.what());
        m_changes.clear();
        seek(m_lastTick);
        return false;
    }
}

void Cursor::open(const Chapter& chapter) {
    m_lastSound = chapter.firstTick;
    m_chapter = &chapter;
    m_reader.open(chapter);
}

void Cursor::advance(std::vector<Change>* changes) {
    m_lastSound = tick();
    m_reader.step(changes);
}

void Cursor::endAtLastSound(const std::string& cause) {
    m_chapter = nullptr;
    m_lastTick = m_lastSound;
    m_damage = damageAfter(m_lastTick, m_contents.summary, cause);
}

} // namespace coil::replay
