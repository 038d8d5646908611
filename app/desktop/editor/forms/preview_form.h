#pragma once

#include "app/desktop/editor/level_document.h"
#include "app/desktop/forms/form_model.h"

namespace coil {

/// A form for a sweeping change. The canvas shows its outcome as a draft, until it is accepted or dropped.
class PreviewForm : public coil::FormModel { // qmllint needs the full name
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Forms come from the editor")
    Q_PROPERTY(QString title MEMBER m_title CONSTANT)
    Q_PROPERTY(QString acceptText MEMBER m_acceptText CONSTANT)
    Q_PROPERTY(QString problem MEMBER m_problem NOTIFY previewed)
    Q_PROPERTY(QString notes MEMBER m_notes NOTIFY previewed)

public:
    /// Shows the outcome for the first time.
    void open() { preview(); }
    /// Does nothing while there is a problem.
    Q_INVOKABLE void accept();
    Q_INVOKABLE void cancel();

Q_SIGNALS:
    void previewed();
    void closed();

protected:
    PreviewForm(LevelDocument& document, QString title, QString acceptText)
        : m_document(document), m_title(std::move(title)), m_acceptText(std::move(acceptText)) {}

    /// Returns what the user should know before accepting, a line each. Throws Refusal.
    virtual QStringList apply(Level& level) = 0;
    /// Makes the draft count. Unless overridden, as one step of the history. Throws Refusal.
    virtual void commit() { m_document.commit(m_acceptText); }

    LevelDocument& document() const { return m_document; }
    void preview();
    /// Makes a line's handler, which stores a choice's index in an integer or enum.
    template <class Value>
    auto into(Value& member) {
        return [this, &member](int choice) {
            member = static_cast<Value>(choice);
            preview();
        };
    }
    void addNumber(const Setting& setting, int& member);

private:
    LevelDocument& m_document;
    QString m_title;
    QString m_acceptText;
    QString m_problem;
    QString m_notes;
};

/// A form that asks for a shape and a size.
class SurfaceForm : public PreviewForm {
    Q_DECLARE_TR_FUNCTIONS(SurfaceForm)
protected:
    SurfaceForm(LevelDocument& document, QString title, QString acceptText);

    void addSurfaceLines();
    /// Throws Refusal.
    Surface surface() const;
    void setSurface(const Surface& chosen);

private:
    Shape m_shape;
    int m_width;
    int m_height;
};

QStringList shapeTitles();
/// A title above its items, or nothing without any.
QStringList listed(const QString& title, const std::vector<std::string>& items);

} // namespace coil
