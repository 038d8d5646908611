#include "app/desktop/editor/forms/preview_forms.h"

#include "app/desktop/editor/files/level_files.h"
#include "app/desktop/forms/words.h"
#include "app/storage/built_in_words.h"
#include "app/storage/level_library.h"
#include "core/edit/generators.h"
#include "core/edit/resize.h"
#include "core/modes/modes.h"

#include <QRandomGenerator>

namespace coil {
namespace {

constexpr Setting kSeed{.name = QT_TRANSLATE_NOOP("Names", "seed"),
                        .max = 999'999,
                        .help = QT_TRANSLATE_NOOP("Help", "The same seed gives the same map.")};

class NewLevelForm : public SurfaceForm {
    Q_DECLARE_TR_FUNCTIONS(NewLevelForm)
public:
    NewLevelForm(LevelDocument& document, LevelFiles& files, std::function<Surface()> ledSurface)
        : SurfaceForm(document, tr("New level"), tr("Create")),
          m_files(files),
          m_ledSurface(std::move(ledSurface)),
          m_mode(findMode(document.committed().mode) - modes().data()) {}

private:
    /// Null when a built-in level is copied.
    const Generator* generator() const {
        return m_source < std::ssize(generators()) ? &generators()[m_source] : nullptr;
    }

    void addLines() override {
        addChoice(tr("Begin with"), shownNames(generators()) << tr("Built-in level"), m_source,
                  into(m_source));
        if (!generator()) {
            QStringList titles;
            std::ranges::transform(builtInLevelNames(), std::back_inserter(titles), levelTitleAt);
            addChoice(tr("Level"), titles, m_builtIn, into(m_builtIn));
            return;
        }
        if (generator()->mode.empty())
            addChoice(tr("Mode"), shownNames(modes()), m_mode, into(m_mode));
        addSurfaceLines();
        if (m_ledSurface)
            addAction(tr("Take the size of my LEDs"), [this] { setSurface(m_ledSurface()); });
        addNumber(kSeed, m_seed);
        addAction(tr("Try another seed"),
                  [this] { into(m_seed)(QRandomGenerator::global()->bounded(kSeed.max)); });
    }

    QStringList apply(Level& level) override {
        if (!generator()) {
            level = openLevel(builtInLevelNames()[m_builtIn]);
            return {};
        }
        level = generateLevel(generator()->name, modes()[m_mode].name, surface(), m_seed);
        return {shownHelp(generator()->help)};
    }

    void commit() override { m_files.begin(document().level()); }

    LevelFiles& m_files;
    std::function<Surface()> m_ledSurface;
    int m_source = 0;
    int m_builtIn = 0;
    int m_mode;
    int m_seed = 1;
};

class ResizeForm : public SurfaceForm {
    Q_DECLARE_TR_FUNCTIONS(ResizeForm)
public:
    explicit ResizeForm(LevelDocument& document) : SurfaceForm(document, tr("Resize"), tr("Resize")) {}

private:
    void addLines() override {
        addSurfaceLines();
        addChoice(tr("Keep across"), {tr("Left"), tr("Middle"), tr("Right")}, static_cast<int>(m_across),
                  into(m_across));
        addChoice(tr("Keep down"), {tr("Top"), tr("Middle"), tr("Bottom")}, static_cast<int>(m_down),
                  into(m_down));
    }

    QStringList apply(Level& level) override {
        return listed(tr("This crops:"), resize(level, surface(), m_across, m_down));
    }

    Alignment m_across = Alignment::Middle;
    Alignment m_down = Alignment::Middle;
};

} // namespace

std::unique_ptr<PreviewForm> makeNewLevelForm(LevelDocument& document, LevelFiles& files,
                                              std::function<Surface()> ledSurface) {
    return std::make_unique<NewLevelForm>(document, files, std::move(ledSurface));
}

std::unique_ptr<PreviewForm> makeResizeForm(LevelDocument& document) {
    return std::make_unique<ResizeForm>(document);
}

} // namespace coil
