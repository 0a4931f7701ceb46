#include "views/survey.h"

#include "core/parallel.h"
#include "core/text.h"
#include "tools/highlights.h"

namespace corbel {

namespace {

/// In the order of Walkability::Verdict, after the first; then that of tall steps.
const std::array<Rgba, 4> colours{
    {{0.75F, 0.35F, 1, 0.5F}, {1, 0.2F, 0.2F, 0.45F}, {0.2F, 0.6F, 1, 0.5F}, {1, 0.85F, 0.1F, 0.7F}}};

const Rgba crouchColour(0.2F, 0.9F, 0.85F, 0.35F);
const Rgba jumpColour(0.4F, 1, 0.4F, 0.9F);
const Rgba climbColour(1, 1, 1, 0.9F);

/// A jump is an arc, and a climb goes up and then over. Each ends in an arrowhead.
void markLeap(Overlay& overlay, const Walkability::Leap& leap) {
    constexpr int parts = 10;
    const bool isJump = leap.move == Move::Jump;
    const Rgba& colour = isJump ? jumpColour : climbColour;
    const Vec3 lift(0, 0.05, 0);
    std::vector<Vec3> points{leap.from, atHeight(ground(leap.from), leap.to.y), leap.to};
    if (isJump) {
        const double bulge = 0.15 * glm::distance(leap.from, leap.to) + std::abs(leap.to.y - leap.from.y) / 4;
        points.clear();
        for (int part = 0; part <= parts; ++part) {
            const double share = static_cast<double>(part) / parts;
            points.push_back(glm::mix(leap.from, leap.to, share) + Vec3(0, 4 * bulge * share * (1 - share), 0));
        }
    }
    for (std::size_t index = 1; index < points.size(); ++index) {
        overlay.lines.push_back({points[index - 1] + lift, points[index] + lift, colour, 2.5F});
    }
    for (const double turn : {-30.0, 30.0}) {
        const Vec3 barb = heading(yawOf(leap.from - leap.to) + turn) * 0.25;
        overlay.lines.push_back({leap.to + lift, leap.to + lift + barb, colour, 2.5F});
    }
}

Overlay overlayOf(const World& world, const Walkability& walkability) {
    Overlay overlay;
    for (const Walkability::Leap& leap : walkability.leaps) {
        markLeap(overlay, leap);
    }
    std::vector<FacePolygon> polygons;
    for (const Walkability::Floor& floor : walkability.floors) {
        const bool isReachable = floor.verdict == Walkability::Verdict::Reachable;
        if (isReachable && !floor.needsCrouching) {
            continue;
        }
        const Rgba& colour = isReachable ? crouchColour : colours[static_cast<int>(floor.verdict) - 1];
        if (floor.isMasonry) {
            GridPolygon square;
            for (const int corner : {3, 2, 1, 0}) {
                square.append(atHeight((floor.cell + cornerSteps[corner]).point(), floor.height * 1000));
            }
            fillPolygon(overlay, world, square, colour);
            continue;
        }
        polygons.clear();
        addFlats(world.cell(floor.cell), floor.cell, polygons);
        for (const FacePolygon& polygon : polygons) {
            if (polygon.face.kind == FaceKind::Floor && polygon.face.slab == floor.slab) {
                fillPolygon(overlay, world, polygon.points, colour);
            }
        }
    }
    for (const Walkability::TallStep& step : walkability.tallSteps) {
        const auto at = [&](int corner, double height) {
            return atHeight((step.cell + cornerSteps[corner]).point(), height * 1000);
        };
        const int next = nextCorner(step.side);
        fillPolygon(overlay, world,
                    {at(step.side, step.from), at(next, step.from), at(next, step.to), at(step.side, step.to)},
                    faded(colours[3], 0.6F));
        overlay.lines.push_back(
            {world.toWorld(at(step.side, step.to)), world.toWorld(at(next, step.to)), colours[3], 3});
    }
    return overlay;
}

} // namespace

Survey::Survey(Editor& editor) : editor_(editor) {
    pool_.setMaxThreadCount(1);

    pause_.setSingleShot(true);
    pause_.setInterval(300);
    connect(&pause_, &QTimer::timeout, this, &Survey::start);
    connect(&editor.document, &Document::stateChanged, &pause_, qOverload<>(&QTimer::start));
    connect(&editor.document, &Document::aboutToBeReplaced, this, [this] { isWalkabilityWanted_ = false; });
    connect(&editor, &Editor::assetsChanged, this, &Survey::restart);
    connect(&editor, &Editor::modelChanged, this, &Survey::restart);
}

void Survey::restart() {
    surveyed_.reset();
    pause_.start();
}

bool Survey::skipsWalkability() const {
    constexpr int mostCellsUnasked = 500000;
    return !isWalkabilityWanted_ && editor_.document.committed().openCells() > mostCellsUnasked;
}

void Survey::wantWalkability() {
    if (skipsWalkability()) {
        restart();
    }
    isWalkabilityWanted_ = true;
}

std::vector<std::pair<Rgba, QString>> Survey::legend() {
    return {{colours[1], Text::tr("Out of reach")},
            {colours[3], Text::tr("Step too tall")},
            {colours[2], Text::tr("Ceiling too low")},
            {colours[0], Text::tr("No way back")},
            {crouchColour, Text::tr("Only by crouching")},
            {jumpColour, Text::tr("A jump")},
            {climbColour, Text::tr("A ladder, or a way out of water")}};
}

void Survey::start() {
    if (surveyed_ == editor_.document.committed()) {
        return;
    }
    surveyed_ = editor_.document.committed();
    *stop_ = true;
    stop_ = std::make_shared<std::atomic<bool>>();
    pool_.clear();
    pool_.start([this, world = *surveyed_, models = editor_.models(), stop = stop_, skips = skipsWalkability()] {
        lowerThreadPriority();
        const Walkability walkability = skips ? Walkability() : findWalkability(world, models, *stop);
        if (*stop) {
            return;
        }
        QMetaObject::invokeMethod(this, [this, world, problems = findProblems(world, models, walkability),
                                         overlay = overlayOf(world, walkability)] {
            if (world == surveyed_) {
                problems_ = problems;
                walkability_ = overlay;
                Q_EMIT finished();
            }
        });
    });
}

} // namespace corbel

#include "moc_survey.cpp"
