#include "app/desktop/language.h"

#include "app/game/match_words.h"
#include "core/base/translation.h"

#include <QCoreApplication>
#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QtMath>

namespace coil {
namespace {

constexpr const char* kEnglish = "en";
constexpr const char* kCatalogueFolder = ":/translations";

/// Puts each text in brackets, and pads it with words until it is 40% longer.
class PseudoTranslator : public QTranslator {
public:
    bool isEmpty() const override { return false; }

    QString translate(const char* context, const char* source, const char* comment,
                      int count) const override {
        if (context[0] == 'Q' && QChar(context[1]).isUpper()) // Qt parses some of its own texts.
            return {};
        const QString plural = QTranslator::translate(context, source, comment, count);
        const QString text = plural.isEmpty() ? QString::fromUtf8(source) : plural;
        const qsizetype padding = std::max(qCeil(0.4 * static_cast<double>(text.size())) - 2, 0);
        return '[' + text + QString("äö länge").repeated(padding).left(padding) + ']';
    }
};

/// Such as "de".
QStringList languageCodes() {
    return QDir(kCatalogueFolder).entryList().replaceInStrings(".qm", "");
}

/// The first that has a catalogue, of the preferred language and the desktop's.
QString codeFor(const QString& preferred) {
    if (preferred == Language::kPseudo)
        return preferred;
    const QStringList codes = languageCodes();
    for (const QString& name : QStringList{preferred} + QLocale::system().uiLanguages())
        if (QString code = QLocale::languageToCode(QLocale(name).language()); codes.contains(code))
            return code;
    return kEnglish;
}

std::unique_ptr<QTranslator> translatorFor(const QString& code) {
    const bool isPseudo = code == Language::kPseudo;
    auto translator = isPseudo ? std::make_unique<PseudoTranslator>() : std::make_unique<QTranslator>();
    std::ignore = translator->load(isPseudo ? kEnglish : code, kCatalogueFolder);
    return translator;
}

/// In a language that need not be the one in use.
QString textIn(const QString& code, const char* source) {
    const QString text = translatorFor(code)->translate("Language", source);
    return text.isEmpty() ? source : text;
}

} // namespace

Language::Language(Preferences& preferences)
    : m_preferences(preferences),
      m_inUse(codeFor(preferences.language)),
      m_translator(translatorFor(m_inUse)) {
    QCoreApplication::installTranslator(m_translator.get());
    setTranslator([](Phrase phrase) { return translated(phrase).toStdString(); });
    if (m_inUse != kEnglish &&
        m_qtTranslator.load("qtbase_" + m_inUse, QLibraryInfo::path(QLibraryInfo::TranslationsPath)))
        QCoreApplication::installTranslator(&m_qtTranslator);
    // The desktop's way to write numbers and dates stays, unless another language than its own is chosen.
    if (m_inUse != kPseudo && m_inUse != codeFor({}))
        QLocale::setDefault(QLocale(m_inUse));
}

Language::~Language() {
    QLocale::setDefault(QLocale::system());
}

QList<QString> Language::choices() {
    QList<QString> names{tr("As the desktop")};
    for (const QString& code : languageCodes())
        //: The name of the language that you translate into, in that language.
        names.append(textIn(code, QT_TRANSLATE_NOOP("Language", "English")));
    return names;
}

int Language::chosen() const {
    return static_cast<int>(languageCodes().indexOf(m_preferences.language)) + 1;
}

void Language::choose(int choice) {
    m_preferences.setProperty("language", languageCodes().value(choice - 1));
    Q_EMIT chosenChanged();
}

QString Language::note() const {
    const QString code = codeFor(m_preferences.language);
    QStringList sentences;
    if (code != m_inUse)
        sentences.append(textIn(code, QT_TRANSLATE_NOOP("Language", "This holds from the next start.")));
    if (code != kEnglish)
        sentences.append(textIn(code, QT_TRANSLATE_NOOP("Language", "Translated by an AI model.")));
    return sentences.join(' ');
}

} // namespace coil
