#include "app/desktop/play/hud_model.h"
#include "app/desktop/render/view/minimap.h"
#include "app/game/live_match.h"
#include "core/scene/spikes.h"
#include "tests/support/drawn.h"
#include "tests/support/scene_builder.h"

#include <QFile>
#include <QPainter>
#include <QTest>

using namespace coil;
using testing::SceneBuilder;

namespace {

QByteArray bytesOf(std::string_view text) {
    return QByteArrayView(text).toByteArray();
}

bool exists(const char* folder, std::string_view name) {
    return QFile::exists(QString(":/%1/%2.svg").arg(folder, bytesOf(name)));
}

/// A scene with one entity on it, in all that shows it.
struct Sample : SceneBuilder {
    Sample(Kind kind, Figure figure, const SeatColours& seats = {}) : SceneBuilder(Surface::plane(19, 19)) {
        picture.setReducedMotion(true);
        picture.setSeatColours(seats);
        if (kind != Kind::None) {
            const EntityId id = spawn(kind, figure, at(9, 9), {{Field::Owner, 1}, {Field::Until, 1000}});
            for (int x = 6; x <= 9 && (kind == Kind::Body || kind == Kind::Monster); ++x)
                apply(change::Extend{id, {at(x, 9)}});
        }
        draw();
    }

    void draw() { picture.draw(scene, now(), {}, 0); }
    Rgb led() const { return picture.frame().pixels()[surface().cellAt(at(9, 9))]; }
    int spritesOf(std::string_view name) const {
        return static_cast<int>(
            std::ranges::count(picture.drawing().sprites, SpriteImage(name).index(),
                               [](const Sprite& sprite) { return sprite.image.index(); }));
    }
    QImage minimap() {
        Minimap item;
        item.setPicture(&picture);
        QImage image(item.size().toSize(), QImage::Format_RGB32);
        QPainter painter(&image);
        item.paint(&painter);
        return image;
    }

    Picture picture;
};

} // namespace

class LooksTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void eachFigureHasARowWhoseArtExists() {
        for (int index = 0; index < static_cast<int>(Figure::Count); ++index) {
            const FigureLook& look = lookOf(static_cast<Figure>(index));
            QCOMPARE(static_cast<int>(look.figure), index);
            QVERIFY(!look.name.empty() && look.size > 0 && look.nodesPerCell > 0);
            QVERIFY2(exists("art", look.sprite) && exists("art", look.bead), bytesOf(look.name));
            QVERIFY2(exists("icons", look.icon), bytesOf(look.name));
            for (const std::string_view part : {look.eyes, look.startledEyes, look.tongue})
                QVERIFY2(part.empty() || exists("art", part), bytesOf(part));
        }
    }

    void eachTileHasArtInEachTheme() {
        for (int theme = 0; theme < static_cast<int>(Theme::Count); ++theme)
            for (int tile = 0; tile < static_cast<int>(Tile::Count); ++tile)
                for (Tick now = 0; now < kSpikeCycle; now += kSpikesRiseAt - kSpikesWarnAt)
                    if (const std::string art =
                            artOf(static_cast<Tile>(tile), static_cast<Theme>(theme), now);
                        !art.empty())
                        QVERIFY2(exists("art", art), art.c_str());
    }

    /// A result is for the table of scores alone. The sound test plays each cue's sound.
    void eachCueIsHeardSeenOrMarkedWithArtThatExists() {
        for (int index = 0; index < static_cast<int>(Cue::Count); ++index) {
            const auto cue = static_cast<Cue>(index);
            const CueLook look = lookOf({cue, 0, 5}, {}, true);
            QVERIFY2(look.sound || look.sparks[0].form != Spark::Form::None || !look.marker.icon.empty() ||
                         cue == Cue::Result,
                     QByteArray::number(index));
            QVERIFY(!look.sound || look.sound->notes.size() > 0);
            QVERIFY(look.marker.icon.empty() ||
                    (exists("icons", look.marker.icon) && !look.marker.kind.empty()));
            for (const Spark& spark : look.sparks)
                QVERIFY2(exists("art", spark.sprite), bytesOf(spark.sprite));
        }
    }

    /// No layer knows a star as anything but food, so it stands in for a new figure of each kind.
    void aRowIsAllThatAnyKindNeedsToBeDrawn() {
        const QImage emptyMap = Sample(Kind::None, {}).minimap();
        for (const Kind kind : {Kind::Item, Kind::Prop, Kind::Actor, Kind::Monster, Kind::Body}) {
            Sample sample(kind, Figure::Star);
            QCOMPARE(sample.spritesOf("star"), 1);
            QCOMPARE(sample.spritesOf(lookOf(Figure::Star).bead), kind == Kind::Body ? 3 : 0);
            QVERIFY(sample.led().red > 100 && sample.led().blue < sample.led().red);
            QVERIFY(sample.minimap() != emptyMap);
        }
    }

    void theDarkHidesAnActorOnScreenAndLedsAlike() {
        Sample sample(Kind::Actor, Figure::Star);
        sample.set(kStage, {{Field::Light, 3}});
        sample.draw();
        QVERIFY(sample.led() == Rgb{} && sample.spritesOf("star") == 0);
    }

    void someLayerDrawsEachFigureThatClaimsOne() {
        for (const FigureLook& look : kFigureLooks) {
            std::size_t sprites = 0;
            for (const Kind kind : {Kind::Item, Kind::Prop, Kind::Actor, Kind::Body}) {
                Sample sample(kind, look.figure);
                sample.picture.setReducedMotion(false);
                sample.set(kStage, {{Field::Theme, static_cast<int>(Theme::Lawn)}});
                sample.draw();
                sprites += sample.picture.drawing().sprites.size();
            }
            QVERIFY2(sprites > 0, bytesOf(look.name));
        }
    }

    void aSeatTakesTheColourThatItIsGiven() {
        SeatColours green;
        green.indices[0] = 2;
        for (const Figure figure : {Figure::Snake, Figure::Ribbon, Figure::Girl, Figure::Serpent}) {
            Sample given(Kind::Body, figure, green);
            Sample changed(Kind::Body, figure);
            QVERIFY(given.led().green > given.led().red && changed.led().green < changed.led().red);
            QVERIFY(given.minimap() != changed.minimap());

            changed.picture.setSeatColours(green);
            changed.draw();
            QVERIFY(std::ranges::equal(changed.picture.frame().pixels(), given.picture.frame().pixels()));
            QVERIFY(changed.picture.textures().light.texels == given.picture.textures().light.texels);
            QCOMPARE(changed.picture.textures().patterns.texels[0][0], kBodyColours[2].red);
            QVERIFY(std::ranges::equal(changed.picture.drawing().sprites, given.picture.drawing().sprites, {},
                                       &Sprite::tint, &Sprite::tint));
        }
    }

    void aFeedIsShownInTheColoursOfItsRoster() {
        Roster roster;
        roster[0].colour = 2;
        LiveMatch match(testing::setupOf(testing::emptyLevel(Surface::plane(12, 12)), 1, Control::Bot),
                        roster);
        Picture picture;
        picture.draw(match, 0);
        const Cell head = match.scene().surface().cellAt(match.scene().body(0)->place);
        QVERIFY(picture.frame().pixels()[head] == kBodyColours[2].lightened());

        HudModel hud;
        hud.open(match, "classic");
        QCOMPARE(hud.property("colours").value<QList<int>>().first(2), QList({2, 1}));
    }
};

QTEST_MAIN(LooksTest)

#include "looks_test.moc"
