// The variant compiler and its caches.

#include "assets/resources.h"
#include "core/random.h"
#include "formats/sealed_file.h"
#include "render/frame.h"
#include "render/gl_start.h"
#include "render/offscreen.h"
#include "render/shader_cache.h"
#include "scene/scene.h"
#include "support/checks.h"
#include "support/programs.h"
#include "support/scripted.h"

#include <QDir>
#include <QOpenGLVersionFunctionsFactory>
#include <QProcess>
#include <QSet>
#include <QTemporaryDir>

using namespace corbel;

class ShadersTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Offscreen> screen_;
    Gl* gl_ = nullptr;

    /// How many were compiled and how many read from disk, by a new cache that needs one program.
    std::pair<int, int> start(const QString& binaries, const QString& sources = resourcePath("shaders")) {
        ShaderCache cache(*gl_, {sources, resourcePath("shaders")}, binaries);
        return cache.program(Variant(ShaderKind::Sky)) ? std::pair(cache.compiled, cache.fromDisk) : std::pair(-1, -1);
    }

public:
    static void initMain() { prepareGraphics(); }

private Q_SLOTS:
    void initTestCase() {
        screen_ = Offscreen::create({64, 64}).value();
        gl_ = QOpenGLVersionFunctionsFactory::get<Gl>(QOpenGLContext::currentContext());
    }
    void cleanupTestCase() { screen_.reset(); }

    void all243RainVariantsLink() {
        ShaderCache cache(*gl_, {resourcePath("shaders")}, {});
        QSet<QString> names;
        for (int number = 0; number < 243; ++number) {
            ShaderSettings settings;
            int rest = number;
            for (const Setting setting :
                 {Setting::Drops, Setting::Refraction, Setting::Blur, Setting::Halos, Setting::Shine}) {
                settings = settings.with(setting, std::exchange(rest, rest / 3) % 3);
            }
            QVERIFY2(cache.program(Variant(ShaderKind::Rain, settings)), qPrintable(cache.error()));
            names.insert(Variant(ShaderKind::Rain, settings).name());
        }
        QCOMPARE(names.size(), 243);
    }

    /// Mesa forgives much that other drivers do not.
    void variantsPassKhronossCompiler() {
        const QTemporaryDir folder;
        Random random(1);
        std::set<Variant> variants;
        for (int trial = 0; trial < 200; ++trial) {
            ShaderSettings settings;
            for (int setting = 0; setting < settingCount; ++setting) {
                settings = settings.with(static_cast<Setting>(setting), random.integer(0, 2));
            }
            settings = settings.with(Setting::Specular, random.integer(0, 3));
            if (settings[Setting::Geometry] != static_cast<int>(Geometry::Model)) {
                settings = settings.with(Setting::Paint, 0);
            }
            variants.emplace(static_cast<ShaderKind>(trial % (static_cast<int>(ShaderKind::Overlay) + 1)), settings);
        }
        QStringList files;
        for (const Variant& variant : variants) {
            const ShaderSource source = ShaderSource::of(variant, {resourcePath("shaders")}).value();
            files.append(writeFile(folder.filePath(variant.name() + ".vert"), source.stages[0]));
            files.append(writeFile(folder.filePath(variant.name() + ".frag"), source.stages[1]));
        }
        QProcess compiler;
        compiler.start("glslangValidator", files);
        QVERIFY(compiler.waitForFinished(300000));
        QVERIFY2(compiler.exitCode() == 0,
                 qPrintable(QString(compiler.readAll()).split('\n').filter("ERROR").join('\n')));
    }

    void aSettingSwitchesOnlyTheKindsThatRespondToIt() {
        const ShaderSettings bumped = ShaderSettings().with(Setting::Bump, 1);
        QCOMPARE(Variant(ShaderKind::Surface, bumped).name(), "surface BUMP=1");
        QVERIFY(Variant(ShaderKind::Rain, bumped) == Variant(ShaderKind::Rain));
    }

    void aBinaryIsUsedOnlyIfItIsSoundAndOfThisSource() {
        const QTemporaryDir folder;
        QCOMPARE(start(folder.path()), std::pair(1, 0));
        const QFileInfoList stored = QDir(folder.path()).entryInfoList(QDir::Files);
        if (stored.empty()) {
            QSKIP("This driver offers no binaries.");
        }
        QCOMPARE(start(folder.path()), std::pair(0, 1));
        for (const QByteArray& damaged :
             {contentOf(stored[0].filePath()).left(100), seal({"CORBELSH", 1}, "Not for this driver")}) {
            writeFile(stored[0].filePath(), damaged);
            QCOMPARE(start(folder.path()), std::pair(1, 0));
        }
        writeFile(folder.filePath("edited/sky.frag.glsl"),
                  contentOf(resourcePath("shaders/sky.frag.glsl")).replace("1.2", "1.3"));
        QCOMPARE(start(folder.path(), folder.filePath("edited")), std::pair(1, 0));
        QCOMPARE(start(stored[0].filePath() + "/cannot be made"), std::pair(1, 0));
    }

    void anEditedFileReloadsAndAnErrorKeepsTheLastGoodProgram() {
        const QTemporaryDir folder;
        const QByteArray good = contentOf(resourcePath("shaders/spot.glsl"));
        writeFile(folder.filePath("spot.glsl"), good);
        ShaderCache cache(*gl_, {folder.path(), resourcePath("shaders")}, {});
        const Variant variant(ShaderKind::Surface);
        const GlProgram* first = cache.program(variant);

        writeFile(folder.filePath("spot.glsl"), good + "float broken() { return nonsense; }\n");
        QTRY_VERIFY(cache.program(variant) == first && !cache.error().isEmpty());
        VERIFY_CONTAINS(cache.error(), QString("spot.glsl, line %1: ").arg(good.count('\n') + 1));

        writeFile(folder.filePath("spot.glsl"), good + "float mended() { return 1.0; }\n");
        QTRY_VERIFY(cache.program(variant) != first && cache.error().isEmpty());
    }

    void warmingLeavesNothingForTheLevelsMaterialsToCompile() {
        const Scene scene(built(
            "cells open 4 4 50 8 -floor 0 -ceiling 4; material add wet -kind rain; material add glass -kind glass\n"
            "foreach {x m} {5 wet 10 glass 15 tile/blue} {entity add prop $x 0 4 -size {1 1 1} -material $m}\n"
            "patch make dome 20 0 4 2 1 2; light add point 5 3 4 -mode dynamic; light add spot 12 3 4 -mode dynamic"));
        const ShaderCache& cache = screen_->renderer().shaders();
        screen_->warm(scene, {.quality = Quality::High});
        const int warmed = cache.compiled + cache.fromDisk;
        screen_->draw(scene, {{2.5, 2, 4}, -90}, {.quality = Quality::High});
        QCOMPARE(cache.compiled + cache.fromDisk, warmed);
    }
};

QTEST_MAIN(ShadersTest)
#include "shaders_test.moc"
