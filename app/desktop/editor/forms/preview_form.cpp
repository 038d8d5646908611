#include "app/desktop/editor/forms/preview_form.h"

#include "app/desktop/forms/words.h"
#include "core/base/refusal.h"
#include "core/level/surface_text.h"

namespace coil {
namespace {

constexpr Setting kWidth{
    .name = QT_TRANSLATE_NOOP("Names", "width"), .unit = "cells", .min = 1, .max = kMaxFlatSide};
constexpr Setting kHeight{
    .name = QT_TRANSLATE_NOOP("Names", "height"), .unit = "cells", .min = 1, .max = kMaxFlatSide};
constexpr Setting kSide{
    .name = QT_TRANSLATE_NOOP("Names", "side"), .unit = "cells", .min = kMinCubeSide, .max = kMaxCubeSide};

} // namespace

void PreviewForm::accept() {
    if (!m_problem.isEmpty())
        return;
    try {
        commit();
        Q_EMIT closed();
    } catch (const Refusal& refusal) {
        m_notes = shownText(refusal.what());
        Q_EMIT previewed();
    }
}

void PreviewForm::cancel() {
    m_document.abandon();
    Q_EMIT closed();
}

void PreviewForm::preview() {
    m_problem.clear();
    m_notes.clear();
    try {
        m_document.draft([this](Level& level) { m_notes = apply(level).join('\n'); });
    } catch (const Refusal& refusal) {
        m_problem = shownSentence(refusal.what());
    }
    refresh();
    Q_EMIT previewed();
}

void PreviewForm::addNumber(const Setting& setting, int& member) {
    FormModel::addNumber(setting, member, into(member));
}

SurfaceForm::SurfaceForm(LevelDocument& document, QString title, QString acceptText)
    : PreviewForm(document, std::move(title), std::move(acceptText)),
      m_shape(document.committed().surface.shape()),
      m_width(document.committed().surface.faceWidth()),
      m_height(document.committed().surface.faceHeight()) {}

void SurfaceForm::addSurfaceLines() {
    addChoice(tr("Surface"), shapeTitles(), static_cast<int>(m_shape), into(m_shape));
    if (m_shape == Shape::Cube)
        return addNumber(kSide, m_width);
    addNumber(kWidth, m_width);
    addNumber(kHeight, m_height);
}

void SurfaceForm::setSurface(const Surface& chosen) {
    m_shape = chosen.shape();
    m_height = chosen.faceHeight();
    into(m_width)(chosen.faceWidth());
}

Surface SurfaceForm::surface() const {
    return checkedSurface(m_shape, m_width, m_shape == Shape::Cube ? m_width : m_height);
}

QStringList listed(const QString& title, const std::vector<std::string>& items) {
    QStringList lines;
    for (const std::string& item : items)
        lines.append("• " + shownText(item));
    return lines.isEmpty() ? lines : QStringList{title} + lines;
}

QStringList shapeTitles() {
    QStringList titles;
    for (const std::string_view name : kShapeNames)
        titles.append(shownName(name));
    return titles;
}

} // namespace coil
