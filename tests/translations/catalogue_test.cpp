#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QXmlStreamReader>

namespace {

struct Message {
    QString context;
    QString source;
    QStringList forms; ///< The translation, or one for each form of a plural.
    bool isFinished = true;
};

QList<Message> messagesIn(QIODevice& catalogue) {
    QList<Message> messages;
    QString context;
    for (QXmlStreamReader xml(&catalogue); !xml.atEnd();) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            context = xml.readElementText();
        } else if (xml.name() == u"source") {
            messages.append({context, xml.readElementText()});
        } else if (xml.name() == u"numerusform") {
            messages.back().forms.append(xml.readElementText());
        } else if (xml.name() == u"translation") {
            messages.back().isFinished = !xml.attributes().hasAttribute("type");
            if (!messages.back().source.contains(QRegularExpression("%L?n")))
                messages.back().forms.append(xml.readElementText());
        }
    }
    return messages;
}

QStringList placeholdersIn(const QString& text) {
    static const QRegularExpression placeholder(R"(%L?[\dn])");
    QStringList found;
    for (const QRegularExpressionMatch& match : placeholder.globalMatch(text))
        found.append(match.captured());
    found.sort();
    return found;
}

/// Empty for a sound message.
QString faultOf(const Message& message) {
    if (!message.isFinished || message.forms.empty() || message.forms.contains(QString()))
        return "is not translated";
    for (const QString& form : message.forms) {
        if (placeholdersIn(form) != placeholdersIn(message.source))
            return "has other placeholders than its source";
        if (message.context == "Phone" && form.contains(QRegularExpression("[\"<&\\\\\n]")))
            return "has a character that would break the page";
    }
    return {};
}

} // namespace

class CatalogueTest : public QObject {
    Q_OBJECT

    QTemporaryDir m_copies;

private Q_SLOTS:
    /// Refreshes copies of the catalogues, in which any text that is missing then stands as unfinished.
    void initTestCase() {
        for (const QFileInfo& file : QDir(CATALOGUES).entryInfoList({"*.ts"}))
            QVERIFY(QFile::copy(file.filePath(), m_copies.filePath(file.fileName())));
        QProcess refresh;
        refresh.start(REFRESH, {LUPDATE, LIST_TEXTS, m_copies.path()});
        QVERIFY(refresh.waitForFinished(120'000));
        // lupdate warns where it files a text under another context than the program will ask for.
        QCOMPARE(refresh.readAllStandardError(), "");
        QCOMPARE(refresh.exitCode(), 0);
    }

    void everyTextIsTranslated_data() {
        QTest::addColumn<QString>("name");
        for (const QString& name : QDir(CATALOGUES).entryList({"*.ts"}))
            QTest::newRow(qPrintable(name)) << name;
    }
    void everyTextIsTranslated() {
        QFETCH(const QString, name);
        QFile catalogue(m_copies.filePath(name));
        QVERIFY(catalogue.open(QFile::ReadOnly));
        const QList<Message> messages = messagesIn(catalogue);
        QVERIFY(!messages.empty());
        QStringList faults;
        for (const Message& message : messages)
            if (const QString fault = faultOf(message); !fault.isEmpty())
                faults.append(QString("%1: \"%2\" %3").arg(message.context, message.source, fault));
        QVERIFY2(faults.empty(),
                 qPrintable("Run ./dev translations, and finish these:\n" + faults.join('\n')));
    }
};

QTEST_GUILESS_MAIN(CatalogueTest)
#include "catalogue_test.moc"
