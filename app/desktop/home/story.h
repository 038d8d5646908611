#pragma once

#include "app/game/match_request.h"

#include <QUrl>
#include <QtQml/qqmlregistration.h>

namespace coil {

/// The text between two levels of a campaign. It holds the next match back until it has been read.
class Story : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("The application has one")
    Q_PROPERTY(bool shown READ isShown NOTIFY changed)
    Q_PROPERTY(QString place MEMBER m_place NOTIFY changed)
    Q_PROPERTY(QString title MEMBER m_title NOTIFY changed)
    Q_PROPERTY(QString text MEMBER m_text NOTIFY changed)
    Q_PROPERTY(QUrl picture MEMBER m_picture NOTIFY changed)

public:
    /// Passes the request on at once, unless it has a text to be shown first.
    void precede(const MatchRequest& request);
    bool isShown() const { return m_request.has_value(); }
    Q_INVOKABLE void goOn();
    Q_INVOKABLE void leave();

Q_SIGNALS:
    void changed();
    void playRequested(const coil::MatchRequest& request);
    void left();

private:
    std::optional<MatchRequest> m_request;
    QString m_place; ///< The campaign, and how far into it the level is.
    QString m_title;
    QString m_text;
    QUrl m_picture;
};

} // namespace coil
