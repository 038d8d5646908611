#pragma once

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>
#include <QTest>
#include <QWebSocket>

namespace coil::testing {

/// Headless Chromium as a phone, worked through its DevTools protocol. It reaches only 127.0.0.1.
class Browser {
public:
    Browser() {
        m_process.start("chromium", {"--headless", "--no-sandbox", "--disable-gpu", "--no-first-run",
                                     "--disable-background-networking", "--disable-component-update",
                                     "--disable-features=MediaRouter", "--no-proxy-server",
                                     "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
                                     "--remote-debugging-port=0", "--user-data-dir=" + m_profile.path()});
        QString printed;
        const QRegularExpression address("ws://127.0.0.1\\S+(?=\\s)");
        await([&] { return (printed += m_process.readAllStandardError()).contains(address); });
        QObject::connect(&m_socket, &QWebSocket::textMessageReceived, [this](const QString& text) {
            if (const QJsonObject reply = QJsonDocument::fromJson(text.toUtf8()).object();
                reply.contains("id"))
                m_reply = reply;
            else if (reply["method"] == "Runtime.exceptionThrown")
                errors += text;
        });
        m_socket.open(address.match(printed).captured());
        await([this] { return m_socket.isValid(); });
        const QJsonValue page = call("Target.createTarget", {{"url", "about:blank"}})["targetId"];
        m_session = call("Target.attachToTarget", {{"targetId", page}, {"flatten", true}})["sessionId"];
        call("Runtime.enable");
        call("Network.enable");
        call("Emulation.setTouchEmulationEnabled", {{"enabled", true}});
        resize({390, 844});
    }
    ~Browser() {
        m_socket.sendTextMessage(R"({"id": 0, "method": "Browser.close"})");
        m_socket.flush();
        m_process.waitForFinished();
        await([this] {
            return QDir(m_profile.path()).removeRecursively();
        }); // Its children may still be writing.
    }

    QJsonObject call(const QString& method, const QJsonObject& parameters = {}) {
        const QJsonObject request{
            {"id", ++m_id}, {"sessionId", m_session}, {"method", method}, {"params", parameters}};
        m_socket.sendTextMessage(QJsonDocument(request).toJson());
        await([this] { return m_reply["id"] == m_id; });
        return m_reply["result"].toObject();
    }
    QJsonValue evaluate(const QString& script) {
        return call("Runtime.evaluate", {{"expression", script}, {"returnByValue", true}})
            .value("result")["value"];
    }
    void resize(QSize size) {
        call(
            "Emulation.setDeviceMetricsOverride",
            {{"width", size.width()}, {"height", size.height()}, {"deviceScaleFactor", 1}, {"mobile", true}});
    }
    void setOffline(bool isOffline) {
        call("Network.emulateNetworkConditions",
             {{"offline", isOffline}, {"latency", 0}, {"downloadThroughput", -1}, {"uploadThroughput", -1}});
    }

    /// Empty if the element is hidden.
    QRectF boxOf(const QString& selector) {
        const QJsonValue box =
            evaluate("document.querySelector('" + selector + "').getBoundingClientRect().toJSON()");
        return {box["x"].toDouble(), box["y"].toDouble(), box["width"].toDouble(), box["height"].toDouble()};
    }
    bool shows(const QString& selector) { return !boxOf(selector).isEmpty(); }
    QString textOf(const QString& selector) {
        return evaluate("document.querySelector('" + selector + "').textContent").toString();
    }
    /// A finger goes down on the first point, moves through the others, and lifts.
    void touch(const QList<QPointF>& points) {
        for (const char* type = "touchStart"; const QPointF point : points)
            call("Input.dispatchTouchEvent",
                 {{"type", std::exchange(type, "touchMove")},
                  {"touchPoints", QJsonArray{QJsonObject{{"x", point.x()}, {"y", point.y()}}}}});
        call("Input.dispatchTouchEvent", {{"type", "touchEnd"}, {"touchPoints", QJsonArray()}});
    }
    void tap(const QString& selector) {
        await([&] { return shows(selector); });
        touch({boxOf(selector).center()});
    }
    /// Into the folder that COIL_SCREENSHOTS names, if it is set.
    void keepScreenshot(const QString& name) {
        QFile file(qEnvironmentVariable("COIL_SCREENSHOTS") + '/' + name + ".png");
        if (qEnvironmentVariableIsSet("COIL_SCREENSHOTS") && file.open(QFile::WriteOnly))
            file.write(QByteArray::fromBase64(call("Page.captureScreenshot")["data"].toString().toLatin1()));
    }

    QString errors; ///< Of the page's scripts.

private:
    static void await(const std::function<bool()>& condition) {
        if (!QTest::qWaitFor(condition, 60'000))
            qFatal("Chromium does not answer");
    }

    QTemporaryDir m_profile;
    QProcess m_process;
    QJsonValue m_session = QJsonValue::Undefined;
    QJsonObject m_reply;
    int m_id = 0;
    QWebSocket m_socket;
};

} // namespace coil::testing
