#include "app/desktop/editor/forms/preview_forms.h"

#include "app/desktop/editor/files/level_files.h"
#include "app/desktop/forms/words.h"
#include "app/formats/formats.h"
#include "app/storage/level_library.h"
#include "core/edit/generators.h"
#include "core/edit/resize.h"
#include "core/modes/modes.h"

#include <QFileInfo>
#include <QRandomGenerator>

#include <optional>

namespace coil {
namespace {

constexpr Setting kSeed{.name = "seed", .max = 999'999, .help = "The same seed gives the same map."};

/// Nothing for an empty list.
QStringList listed(const QString& title, const std::vector<std::string>& items) {
    QStringList lines;
    for (const std::string& item : items)
        lines.append("• " + shownText(item));
    return lines.isEmpty() ? lines : QStringList{title} + lines;
}

class NewLevelForm : public SurfaceForm {
public:
    NewLevelForm(LevelDocument& document, LevelFiles& files)
        : SurfaceForm(document, tr("New level"), tr("Create")),
          m_files(files),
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
            addChoice(tr("Level"), shownLines(builtInLevelNames()), m_builtIn, into(m_builtIn));
            return;
        }
        if (generator()->mode.empty())
            addChoice(tr("Mode"), shownNames(modes()), m_mode, into(m_mode));
        addSurfaceLines();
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
        return {shownText(generator()->help)};
    }

    void commit() override { m_files.begin(document().level()); }

    LevelFiles& m_files;
    int m_source = 0;
    int m_builtIn = 0;
    int m_mode;
    int m_seed = 1;
};

class ImportForm : public PreviewForm {
public:
    ImportForm(LevelDocument& document, LevelFiles& files, const QString& path)
        : PreviewForm(document, tr("Import %1").arg(QFileInfo(path).fileName()), tr("Import")),
          m_files(files),
          m_path(path.toStdString()) {}

private:
    void addLines() override {
        const QStringList asItIs{tr("As in the file")};
        addChoice(tr("Surface"), asItIs + shapeTitles(), m_shape, into(m_shape));
        addChoice(tr("Mode"), asItIs + shownNames(modes()), m_mode, into(m_mode));
        if (const std::string suffix = suffixOf(m_path);
            suffix != "tmx" && suffix != "tmj" && suffix != "json")
            return;
        addHeading(tr("Walls"), tr("Choose the layers or types of tile that are walls."));
        for (const QString& choice : m_choices.value_or(QStringList()))
            addFlag(choice, m_chosen.contains(choice), [this, choice](bool isOn) {
                isOn ? m_chosen.append(choice) : static_cast<void>(m_chosen.removeAll(choice));
                preview();
            });
        addEntry(m_choices ? tr("Tile numbers") : tr("More walls"), m_typed, [this](const std::string& text) {
            m_typed = shownText(text);
            preview();
        }).help = tr("Separated by commas: a layer, a type, ID, FIRST-LAST or TILESET:ID.");
    }

    QStringList apply(Level& level) override {
        ImportOptions options;
        for (const QString& wall : m_chosen + m_typed.split(',', Qt::SkipEmptyParts))
            options.walls.push_back(wall.toStdString());
        if (m_shape > 0)
            options.shape = static_cast<Shape>(m_shape - 1);
        if (m_mode > 0)
            options.mode = modes()[m_mode - 1].name;
        try {
            Imported imported = importLevel(m_path, options);
            level = std::move(imported.level);
            return (imported.ignored.empty() ? QStringList{tr("Nothing was ignored.")}
                                             : listed(tr("Ignored:"), imported.ignored)) +
                   listed(tr("To make it playable:"), imported.changes);
        } catch (const WallsUnknown& unknown) {
            m_choices = shownLines(unknown.choices());
            throw Refusal(tr("Nothing in the file says which tiles are walls.").toStdString());
        }
    }

    void commit() override {
        m_files.begin(document().level());
        document().setModified(true);
    }

    LevelFiles& m_files;
    std::string m_path;
    // Each is an index plus one, or 0 for the file's.
    int m_shape = 0;
    int m_mode = 0;
    std::optional<QStringList> m_choices; ///< Once the walls are asked for. Layers may have no names.
    QStringList m_chosen;
    QString m_typed;
};

class ResizeForm : public SurfaceForm {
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

std::unique_ptr<PreviewForm> makeNewLevelForm(LevelDocument& document, LevelFiles& files) {
    return std::make_unique<NewLevelForm>(document, files);
}

std::unique_ptr<PreviewForm> makeImportForm(LevelDocument& document, LevelFiles& files, const QString& path) {
    return std::make_unique<ImportForm>(document, files, path);
}

std::unique_ptr<PreviewForm> makeResizeForm(LevelDocument& document) {
    return std::make_unique<ResizeForm>(document);
}

} // namespace coil
