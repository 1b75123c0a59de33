using System;
using System.Collections.Generic;
using UnityEngine;

// Aiming, preview dots and bounces, for Unity.
//
// `gap` is the target's position minus the muzzle's. Angles are in radians.
// Each aim returns its shots earliest first: the flat shot, then the lob.
// The list is empty if nothing hits, or after an error about an argument.
//
// A Vector2 converts to a Vector3 and back by itself. But a Rigidbody2D is damped by
// another law than a Rigidbody, so for that use the methods whose names end in 2D.
//
// A Vector3 has single precision, which gives fast bullets false hits, so the sums
// here are done in doubles, one coordinate at a time.
public static class Ballistics
{
    public struct Shot { public Vector3 velocity; public float time; }
    public struct PreviewDot { public Vector3 point, direction; }

    // The farthest that a Rigidbody2D moves in a tick. Change it along with Max
    // Translation Speed in the Physics 2D settings.
    public static double MaxMove2D = 100;

    const double Earliest = 1e-9, Latest = 3600;
    const double Smooth = 1e-7;  // A tick so short that the flight is the parabola.

    // The shot along the parabola, at this elevation, that hits a still target.
    public static List<Shot> AimWithAngle(Vector3 gap, double angle, Vector3 gravity)
    {
        var shots = new List<Shot>();
        bool valid = Finite(gap, "gap") && Finite(gravity, "gravity")
            && Require(Math.Abs(angle) <= 2 * Math.PI, "angle", "in radians", angle);
        if (!valid) return shots;
        double pull = Math.Sqrt(Dot(gravity, gravity));
        if (pull == 0 || Math.Cos(angle) < 1e-6) return shots;
        double height = -Dot(gap, gravity) / pull;
        double run = Math.Sqrt(Math.Max(Dot(gap, gap) - height * height, 0));
        double drop = run * Math.Tan(angle) - height;
        bool plumb = run <= 1e-6 * Math.Abs(height);  // Then only letting go, at angle 0, can hit.
        if ((!plumb || angle == 0) && drop > 1e-6 * run)
            shots.Add(ShotAt(gap, Vector3.zero, -gravity, Math.Sqrt(2 * drop / pull)));
        return shots;
    }

    // The shots along the parabola, at this muzzle speed, that hit a still target.
    public static List<Shot> AimWithSpeed(Vector3 gap, double speed, Vector3 gravity)
    {
        return AimAtMoving(gap, Vector3.zero, speed, gravity);
    }

    // Up to four shots along the parabola. If the shooter moves, give the target's
    // velocity minus the shooter's, and add the shooter's velocity to the answer.
    public static List<Shot> AimAtMoving(
        Vector3 gap, Vector3 targetVelocity, double speed, Vector3 gravity,
        Vector3 targetAcceleration = default(Vector3))
    {
        bool valid = Finite(gap, "gap") && Finite(targetVelocity, "targetVelocity")
            && AboveZero(speed, "speed") && Finite(gravity, "gravity")
            && Finite(targetAcceleration, "targetAcceleration");
        if (!valid) return new List<Shot>();
        Vector3 w = targetVelocity, a = targetAcceleration - gravity;
        // |gap + w T + a T^2 / 2|^2 - (speed T)^2, constant term first.
        double[] quartic = {
            Dot(gap, gap), 2 * Dot(gap, w), Dot(w, w) - speed * speed + Dot(gap, a),
            Dot(w, a), Dot(a, a) / 4,
        };
        return Roots(quartic).ConvertAll(time => ShotAt(gap, w, a, time));
    }

    // The shots that hit under Unity's 3D physics, within `maxTime` seconds of leaving.
    // Set the Rigidbody's linearVelocity to the answer plus `shooterVelocity`.
    //
    // With a `barrel`, `gap` starts at the pivot, and the shell starts that far from the
    // pivot along the answer. It leaves `delay` seconds from now; `time` counts from then.
    public static List<Shot> AimInEngine(
        Vector3 gap, Vector3 targetVelocity, double speed, Vector3 gravity,
        double tick, double damping,
        Vector3 shooterVelocity = default(Vector3), double maxTime = 10,
        double barrel = 0, double delay = 0, Vector3 targetAcceleration = default(Vector3))
    {
        var world = new World(gravity, tick, damping, is2D: false);
        return new Search(world, speed, shooterVelocity, maxTime, barrel, delay)
            .AtMoving(gap, targetVelocity, targetAcceleration);
    }

    // As AimInEngine, for a target that is at route[0] now, goes from point to point at
    // `routeSpeed` and stays at the last. `pivot` and `route` are positions in the world.
    public static List<Shot> AimOnRoute(
        Vector3 pivot, IList<Vector3> route, double routeSpeed, double speed, Vector3 gravity,
        double tick, double damping,
        Vector3 shooterVelocity = default(Vector3), double maxTime = 10,
        double barrel = 0, double delay = 0)
    {
        var world = new World(gravity, tick, damping, is2D: false);
        return new Search(world, speed, shooterVelocity, maxTime, barrel, delay)
            .OnRoute(pivot, route, routeSpeed);
    }

    // The shot that hits after `time` seconds. Leave out `tick` for the parabola.
    public static List<Shot> AimWithTime(
        Vector3 gap, Vector3 targetVelocity, double time, Vector3 gravity,
        double tick = Smooth, double damping = 0)
    {
        var world = new World(gravity, tick, damping, is2D: false);
        return world.WithTime(gap, targetVelocity, time);
    }

    // The shots that peak `height` above the muzzle and hit on the way down.
    // Leave out `tick` for the parabola.
    public static List<Shot> AimWithApex(
        Vector3 gap, Vector3 targetVelocity, double height, Vector3 gravity,
        double tick = Smooth, double damping = 0)
    {
        var world = new World(gravity, tick, damping, is2D: false);
        return world.WithApex(gap, targetVelocity, height);
    }

    // Points along the parabola, `spacing` seconds apart, each with the direction of
    // flight. A Rigidbody does not follow the parabola: for that, use PreviewInEngine.
    public static PreviewDot[] PreviewDots(
        Vector3 muzzle, Vector3 velocity, Vector3 gravity, int count = 30, float spacing = 0.1f)
    {
        if (!(CanPreview(muzzle, velocity, count, spacing) && Finite(gravity, "gravity")))
            return new PreviewDot[0];
        var dots = new PreviewDot[count];
        for (int n = 0; n < count; n++)
        {
            float time = (n + 1) * spacing;
            dots[n].point = muzzle + velocity * time + gravity * (time * time / 2);
            dots[n].direction = (velocity + gravity * time).normalized;
        }
        return dots;
    }

    // As PreviewDots, along the flight that Unity's 3D physics gives a Rigidbody.
    public static PreviewDot[] PreviewInEngine(
        Vector3 muzzle, Vector3 velocity, Vector3 gravity, double tick, double damping,
        int count = 30, double spacing = 0.1)
    {
        var world = new World(gravity, tick, damping, is2D: false);
        return world.Preview(muzzle, velocity, count, spacing);
    }

    // The velocity after meeting a wall; unchanged if it is already leaving.
    public static Vector3 Bounce(Vector3 velocity, Vector3 normal, double restitution = 1)
    {
        bool valid = Finite(velocity, "velocity") && Finite(normal, "normal")
            && AboveZero(Length(normal), "normal's length")
            && AtLeastZero(restitution, "restitution");
        double inward = Dot(velocity, normal);
        if (!valid || inward >= 0) return velocity;
        return velocity - normal * (float)((1 + restitution) * inward / Dot(normal, normal));
    }

    // The same methods, for a Rigidbody2D.

    public static List<Shot> AimInEngine2D(
        Vector2 gap, Vector2 targetVelocity, double speed, Vector2 gravity,
        double tick, double damping,
        Vector2 shooterVelocity = default(Vector2), double maxTime = 10,
        double barrel = 0, double delay = 0, Vector2 targetAcceleration = default(Vector2))
    {
        var world = new World(gravity, tick, damping, is2D: true);
        return new Search(world, speed, shooterVelocity, maxTime, barrel, delay)
            .AtMoving(gap, targetVelocity, targetAcceleration);
    }

    public static List<Shot> AimOnRoute2D(
        Vector2 pivot, IList<Vector2> route, double routeSpeed, double speed, Vector2 gravity,
        double tick, double damping,
        Vector2 shooterVelocity = default(Vector2), double maxTime = 10,
        double barrel = 0, double delay = 0)
    {
        var world = new World(gravity, tick, damping, is2D: true);
        var points = new List<Vector3>();
        if (route != null) foreach (Vector2 point in route) points.Add(point);
        return new Search(world, speed, shooterVelocity, maxTime, barrel, delay)
            .OnRoute(pivot, points, routeSpeed);
    }

    public static List<Shot> AimWithTime2D(
        Vector2 gap, Vector2 targetVelocity, double time, Vector2 gravity,
        double tick = Smooth, double damping = 0)
    {
        var world = new World(gravity, tick, damping, is2D: true);
        return world.WithTime(gap, targetVelocity, time);
    }

    public static List<Shot> AimWithApex2D(
        Vector2 gap, Vector2 targetVelocity, double height, Vector2 gravity,
        double tick = Smooth, double damping = 0)
    {
        var world = new World(gravity, tick, damping, is2D: true);
        return world.WithApex(gap, targetVelocity, height);
    }

    public static PreviewDot[] PreviewInEngine2D(
        Vector2 muzzle, Vector2 velocity, Vector2 gravity, double tick, double damping,
        int count = 30, double spacing = 0.1)
    {
        var world = new World(gravity, tick, damping, is2D: true);
        return world.Preview(muzzle, velocity, count, spacing);
    }

    static bool Require<T>(bool holds, string name, string rule, T value)
    {
        if (!holds) Debug.LogError($"Ballistics: {name} must be {rule}, not {value}");
        return holds;
    }

    static bool Finite(Vector3 vector, string name)
    {
        return Require(Dot(vector, vector) < double.PositiveInfinity, name, "finite", vector);
    }

    static bool AboveZero(double number, string name)
    {
        bool holds = number > 0 && !double.IsInfinity(number);
        return Require(holds, name, "finite and above 0", number);
    }

    static bool AtLeastZero(double number, string name)
    {
        bool holds = number >= 0 && !double.IsInfinity(number);
        return Require(holds, name, "finite and at least 0", number);
    }

    static bool CanPreview(Vector3 muzzle, Vector3 velocity, int count, double spacing)
    {
        return Finite(muzzle, "muzzle") && Finite(velocity, "velocity")
            && AtLeastZero(count, "count") && AboveZero(spacing, "spacing");
    }

    static double Length(Vector3 a)
    {
        return Math.Sqrt(Dot(a, a));
    }

    static double Dot(Vector3 a, Vector3 b)
    {
        return (double)a.x * b.x + (double)a.y * b.y + (double)a.z * b.z;
    }

    static Shot ShotAt(Vector3 gap, Vector3 w, Vector3 a, double time)
    {
        var shot = new Shot { time = (float)time };
        for (int i = 0; i < 3; i++)
            shot.velocity[i] = (float)(gap[i] / time + w[i] + a[i] * time / 2);
        return shot;
    }

    // Between two of its turning points, a polynomial has at most one root.
    static List<double> Roots(double[] polynomial)
    {
        var roots = new List<double>();
        if (polynomial.Length < 2) return roots;
        var slope = new double[polynomial.Length - 1];
        for (int power = 1; power < polynomial.Length; power++)
            slope[power - 1] = power * polynomial[power];
        var cuts = Roots(slope);
        cuts.Insert(0, Earliest);
        cuts.Add(Latest);
        for (int i = 0; i + 1 < cuts.Count; i++)
        {
            double early = cuts[i], late = cuts[i + 1];
            int before = Side(polynomial, early, 1e-14), after = Side(polynomial, late, 1e-14);
            if (before * after < 0)
            {
                for (int halving = 0; halving < 60; halving++)
                {
                    double middle = (early + late) / 2;
                    if (Side(polynomial, middle, 0) == before) early = middle;
                    else late = middle;
                }
                roots.Add(late);
            }
            else if (before != 0 && after == 0)
                roots.Add(late);  // It only touches 0: the edge of range.
        }
        return roots;
    }

    // The polynomial's sign, or 0 where its terms cancel to within this share.
    static int Side(double[] polynomial, double time, double share)
    {
        double value = 0, size = 0;
        for (int power = polynomial.Length - 1; power >= 0; power--)
        {
            value = value * time + polynomial[power];
            size = size * time + Math.Abs(polynomial[power]);
        }
        return Math.Abs(value) > share * size ? Math.Sign(value) : 0;
    }

    // Unity's physics. In each tick it adds gravity, damps, caps the speed, then moves.
    sealed class World
    {
        public readonly Vector3 gravity;
        public readonly double tick;
        public readonly double loss;  // The share of the velocity that a tick takes away.
        public readonly bool valid;
        readonly double damping, speedCap;
        readonly bool is2D;

        public World(Vector3 gravity, double tick, double damping, bool is2D)
        {
            this.gravity = gravity;
            this.tick = tick;
            this.damping = damping;
            this.is2D = is2D;
            valid = Finite(gravity, "gravity") && AboveZero(tick, "tick")
                && AtLeastZero(damping, "damping");
            loss = is2D ? damping * tick / (1 + damping * tick) : Math.Min(damping * tick, 1);
            speedCap = is2D ? MaxMove2D / tick : double.PositiveInfinity;
        }

        // After this many ticks, a body has moved by p * launch velocity + q * gravity.
        public void Sums(double ticks, out double p, out double q)
        {
            // With r = 1 - loss, `once` is 1 + r + ... + r^(n-1), and `twice` is the sum of
            // all shorter such sums. Its closed form cancels badly when little is lost.
            double n = Math.Floor(ticks);
            double twice = n * loss < 1e-3
                ? n * (n - 1) / 2 * (1 - loss * (n - 2) / 3 * (1 - loss * (n - 3) / 4))
                : (n - (1 - Math.Pow(1 - loss, n)) / loss) / loss;
            double once = n - loss * twice;
            twice += (ticks - n) * once;
            once += (ticks - n) * (1 - loss * once);
            p = tick * (1 - loss) * once;
            q = tick * tick * (1 - loss) * (once + twice);
        }

        public List<Shot> WithTime(Vector3 gap, Vector3 targetVelocity, double time)
        {
            var shots = new List<Shot>();
            if (CanAimAt(gap, targetVelocity) && AboveZero(time, "time") && loss < 1)
                shots.Add(ShotAfter(gap, targetVelocity, time));
            return WithoutCapped(shots, Vector3.zero);
        }

        public List<Shot> WithApex(Vector3 gap, Vector3 targetVelocity, double height)
        {
            var shots = new List<Shot>();
            double pull = Length(gravity);
            bool canPeak = CanAimAt(gap, targetVelocity) && AboveZero(height, "height")
                && AboveZero(pull, "gravity's length");
            if (!canPeak || loss == 1) return shots;
            // The tick that needs the least climb is the one at which that flight peaks.
            double rising = 0, peak = Math.Ceiling(Latest / tick);
            for (int halving = 0; halving < 60 && peak - rising > 1; halving++)
            {
                double middle = Math.Ceiling((rising + peak) / 2);
                if (Climb(height, middle + 1) < Climb(height, middle)) rising = middle;
                else peak = middle;
            }
            // Height alone sets the time, so search for a shot fired straight up.
            var upright = new World(Vector3.up * (float)-pull, tick, damping, is2D);
            var search = new Search(upright, Climb(height, peak), Vector3.zero, Latest, 0, 0);
            Vector3 level = Vector3.up * (float)(-Dot(gap, gravity) / pull);
            Vector3 rise = Vector3.up * (float)(-Dot(targetVelocity, gravity) / pull);
            double since = peak * tick;
            search.Follow(level + rise * (float)since, rise, Vector3.zero, since, Latest);
            foreach (Shot found in search.shots)
                if (found.velocity.y > 0) shots.Add(ShotAfter(gap, targetVelocity, found.time));
            return WithoutCapped(shots, Vector3.zero);
        }

        public PreviewDot[] Preview(Vector3 muzzle, Vector3 velocity, int count, double spacing)
        {
            double allTicks = count * spacing / tick;
            bool canStep = valid && CanPreview(muzzle, velocity, count, spacing)
                && Require(allTicks <= 1e6, "count * spacing", "at most a million ticks", allTicks);
            var dots = new PreviewDot[canStep ? count : 0];
            Vector3 moved = Vector3.zero;
            for (int n = 0, ticks = 0; n < dots.Length; n++)
            {
                double due = (n + 1) * spacing / tick;
                for (; ticks < due - 1e-9; ticks++)
                {
                    velocity += gravity * (float)tick;
                    velocity -= velocity * (float)loss;
                    if (Length(velocity) > speedCap)
                        velocity = velocity.normalized * (float)speedCap;
                    moved += velocity * (float)tick;
                }
                dots[n].point = muzzle + moved - velocity * (float)((ticks - due) * tick);
                dots[n].direction = velocity.normalized;
            }
            return dots;
        }

        public List<Shot> WithoutCapped(List<Shot> shots, Vector3 shooterVelocity)
        {
            if (!is2D) return shots;
            // The velocity changes along a straight line, so it is greatest at an end.
            int capped = shots.RemoveAll(shot =>
                IsCapped(shot.velocity + shooterVelocity, 1)
                || IsCapped(shot.velocity + shooterVelocity, Math.Ceiling(shot.time / tick)));
            if (capped > 0)
                Debug.LogWarning($"Ballistics: left out a shot over Box2D's cap of {speedCap}");
            return shots;
        }

        public bool CanAimAt(Vector3 gap, Vector3 targetVelocity)
        {
            return valid && Finite(gap, "gap") && Finite(targetVelocity, "targetVelocity");
        }

        bool IsCapped(Vector3 launch, double inTick)
        {
            double p0, q0, p1, q1;
            Sums(inTick - 1, out p0, out q0);
            Sums(inTick, out p1, out q1);
            Vector3 move = launch * (float)(p1 - p0) + gravity * (float)(q1 - q0);
            return Length(move) > speedCap * tick * (1 + 1e-6);
        }

        // The upward speed that reaches `height` after this many ticks.
        double Climb(double height, double ticks)
        {
            double p, q;
            Sums(ticks, out p, out q);
            return (height + q * Length(gravity)) / p;
        }

        Shot ShotAfter(Vector3 gap, Vector3 targetVelocity, double time)
        {
            double p, q;
            Sums(time / tick, out p, out q);
            var shot = new Shot { time = (float)time };
            for (int i = 0; i < 3; i++)
            {
                double need = gap[i] + targetVelocity[i] * time - q * gravity[i];
                shot.velocity[i] = (float)(need / p);
            }
            return shot;
        }
    }

    // Finds the times at which |need| = reach. `need` runs from a shell that was merely let
    // go to the target, and `reach` is how far the barrel and the muzzle speed have taken it.
    // Both are nearly straight in time, so most stretches of time are ruled out whole.
    sealed class Search
    {
        struct Moment { public double x, y, z, reach, ticks; }

        public readonly List<Shot> shots = new List<Shot>();
        readonly World world;
        readonly Vector3 shooterVelocity;
        readonly double speed, lastTick, barrel, delay;
        readonly bool valid;
        // The target is at `gap`, with `velocity`, `since` seconds from now.
        Vector3 gap, velocity, acceleration;
        double since, previousHit;
        Moment early;  // All shots up to this moment are found.

        public Search(
            World world, double speed, Vector3 shooterVelocity, double maxTime,
            double barrel, double delay)
        {
            this.world = world;
            this.speed = speed;
            this.shooterVelocity = shooterVelocity;
            this.barrel = barrel;
            this.delay = delay;
            lastTick = Math.Ceiling(Math.Min(maxTime, Latest) / world.tick);
            valid = world.valid && AboveZero(speed, "speed")
                && Finite(shooterVelocity, "shooterVelocity") && AboveZero(maxTime, "maxTime")
                && AtLeastZero(barrel, "barrel") && AtLeastZero(delay, "delay");
        }

        public List<Shot> AtMoving(Vector3 gap, Vector3 velocity, Vector3 acceleration)
        {
            bool canFollow = valid && world.CanAimAt(gap, velocity)
                && Finite(acceleration, "targetAcceleration");
            if (canFollow) Follow(gap, velocity, acceleration, 0, double.PositiveInfinity);
            return world.WithoutCapped(shots, shooterVelocity);
        }

        public List<Shot> OnRoute(Vector3 pivot, IList<Vector3> route, double routeSpeed)
        {
            int count = route == null ? 0 : route.Count;
            bool canFollow = valid && Finite(pivot, "pivot") && AboveZero(routeSpeed, "routeSpeed")
                && Require(count > 0, "route", "at least one point", "empty");
            for (int i = 0; i < count; i++) canFollow = canFollow && Finite(route[i], "route");
            if (!canFollow) return shots;
            Vector3 zero = Vector3.zero;
            double start = 0;
            for (int i = 1; i < count; i++)
            {
                Vector3 leg = route[i] - route[i - 1];
                double lasts = Length(leg) / routeSpeed;
                if (lasts > 0)
                    Follow(route[i - 1] - pivot, leg / (float)lasts, zero, start, start + lasts);
                start += lasts;
            }
            Follow(route[count - 1] - pivot, zero, zero, start, double.PositiveInfinity);
            return world.WithoutCapped(shots, shooterVelocity);
        }

        // Adds the shots that meet the target between `since` and `until` seconds from now.
        public void Follow(
            Vector3 gap, Vector3 velocity, Vector3 acceleration, double since, double until)
        {
            double first = Math.Max((since - delay) / world.tick, 0);
            double last = Math.Min((until - delay) / world.tick, lastTick);
            if (first >= last || world.loss == 1) return;
            this.gap = gap;
            this.velocity = velocity;
            this.acceleration = acceleration;
            this.since = since;
            if (early.ticks == 0) early = At(first);
            AdvanceTo(At(last));
        }

        Moment At(double ticks)
        {
            double p, q, time = delay + ticks * world.tick - since;
            world.Sums(ticks, out p, out q);
            return new Moment {
                x = Need(0, time, p, q), y = Need(1, time, p, q), z = Need(2, time, p, q),
                reach = barrel + speed * p, ticks = ticks,
            };
        }

        double Need(int i, double time, double p, double q)
        {
            double target = gap[i] + (velocity[i] + acceleration[i] * time / 2) * time;
            return target - (delay + p) * shooterVelocity[i] - q * world.gravity[i];
        }

        void AdvanceTo(Moment late)
        {
            double first = Math.Floor(early.ticks), ticks = Math.Ceiling(late.ticks) - first;
            double tick = world.tick, seconds = (late.ticks - early.ticks) * tick;
            // How far need and reach can stray from straight lines between the two moments.
            double stray = Length(acceleration) * seconds * seconds / 8;
            if (ticks > 1)
            {
                double slowing = (speed + Length(shooterVelocity)) * world.loss / tick;
                double bend = (Length(world.gravity) + slowing) * Math.Pow(1 - world.loss, first);
                stray += bend * ticks * tick * ticks * tick / 8;
            }
            // Along those lines, |need|^2 - reach^2 is a weighted mean of these three.
            double start = Product(early, early), mixed = Product(early, late);
            double end = Product(late, late);
            double margin = (stray + 1e-9) * (2 * late.reach + stray);
            if (Math.Min(start, Math.Min(mixed, end)) <= margin
                && Math.Max(start, Math.Max(mixed, end)) >= -margin)
            {
                if ((stray == 0 && ticks == 1) || seconds < 1e-5)
                    Solve(late, start - 2 * mixed + end, mixed - start, start);
                else
                {
                    double middle = (early.ticks + late.ticks) / 2;
                    AdvanceTo(At(ticks > 1 ? first + Math.Floor(ticks / 2) : middle));
                    AdvanceTo(late);
                }
            }
            early = late;
        }

        static double Product(Moment a, Moment b)
        {
            return a.x * b.x + a.y * b.y + a.z * b.z - a.reach * b.reach;
        }

        // Solves a u^2 + 2 halfB u + c = 0, where u is the share of the way to `late`.
        void Solve(Moment late, double a, double halfB, double c)
        {
            // This form of the quadratic formula stays accurate when a is near 0.
            // With no root it gives NaN, which fails the test below.
            double k = -halfB + (halfB < 0 ? 1 : -1) * Math.Sqrt(halfB * halfB - a * c);
            double seconds = (late.ticks - early.ticks) * world.tick;
            for (int root = 0; root < 2; root++)
            {
                double u = root == 0 ? Math.Min(c / k, k / a) : Math.Max(c / k, k / a);
                double time = early.ticks * world.tick + u * seconds;
                // Stretches overlap a little, so that a hit just between two is found once.
                if ((Math.Abs(u - 0.5) - 0.5) * seconds < 2e-9 && time > previousHit + 2e-8)
                {
                    double scale = speed / (early.reach + u * (late.reach - early.reach));
                    var muzzleVelocity = new Vector3(
                        (float)((early.x + u * (late.x - early.x)) * scale),
                        (float)((early.y + u * (late.y - early.y)) * scale),
                        (float)((early.z + u * (late.z - early.z)) * scale));
                    shots.Add(new Shot { velocity = muzzleVelocity, time = (float)time });
                    previousHit = time;
                }
            }
        }
    }
}
