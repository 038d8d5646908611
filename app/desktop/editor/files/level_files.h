#pragma once

#include "app/desktop/editor/files/document_file.h"
#include "app/desktop/editor/level_document.h"

namespace coil {

/// The file of the level that is being edited, and its exports.
class LevelFiles : public coil::DocumentFile { // qmllint needs the full name
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The editor has one")

public:
    explicit LevelFiles(LevelDocument& document);

    QString name() const override { return m_document.name(); }
    /// Loads a level that has no file yet. It drops unsaved work without asking.
    void begin(Level level);
    Q_INVOKABLE void exportTo(const QString& path);

private:
    bool isModified() const override { return m_document.isModified(); }
    void setModified(bool modified) override { m_document.setModified(modified); }
    void prepareFirstSave(const QString& path) override;
    Writer writer() const override;
    Reader reader() override;

    LevelDocument& m_document;
};

} // namespace coil
