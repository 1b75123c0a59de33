using System;
using System.Collections.Generic;

// As much of Unity as the port, its examples and the stations' twins use, in single precision like the real one.
namespace UnityEngine
{
    public struct Vector3
    {
        public float x, y, z;

        public Vector3(float x, float y, float z) { this.x = x; this.y = y; this.z = z; }

        public static Vector3 zero => new Vector3();
        public static Vector3 up => new Vector3(0, 1, 0);
        public static Vector3 right => new Vector3(1, 0, 0);
        public static Vector3 positiveInfinity => new Vector3(1, 1, 1) * float.PositiveInfinity;

        public float this[int i]
        {
            get { return i == 0 ? x : i == 1 ? y : z; }
            set { if (i == 0) x = value; else if (i == 1) y = value; else z = value; }
        }

        public float magnitude => Mathf.Sqrt(x * x + y * y + z * z);
        public Vector3 normalized => magnitude > 1e-5f ? this / magnitude : zero;

        public static Vector3 operator +(Vector3 a, Vector3 b) => new Vector3(a.x + b.x, a.y + b.y, a.z + b.z);
        public static Vector3 operator *(Vector3 a, float k) => new Vector3(a.x * k, a.y * k, a.z * k);
        public static Vector3 operator /(Vector3 a, float k) => new Vector3(a.x / k, a.y / k, a.z / k);
        public static Vector3 operator -(Vector3 a) => a * -1;
        public static Vector3 operator -(Vector3 a, Vector3 b) => a + -b;
        public override string ToString() => $"({x}, {y}, {z})";
    }

    public struct Vector2
    {
        public float x, y;

        public Vector2(float x, float y) { this.x = x; this.y = y; }

        public float sqrMagnitude => Dot(this, this);
        public float magnitude => Mathf.Sqrt(sqrMagnitude);
        public Vector2 normalized => magnitude > 1e-5f ? this / magnitude : new Vector2();

        public static float Dot(Vector2 a, Vector2 b) => a.x * b.x + a.y * b.y;
        public static float SignedAngle(Vector2 a, Vector2 b) =>
            Mathf.Atan2(a.x * b.y - a.y * b.x, Dot(a, b)) / Mathf.Deg2Rad;

        public static Vector2 operator /(Vector2 a, float k) => new Vector2(a.x / k, a.y / k);
        public static Vector2 operator +(Vector2 a, Vector2 b) => new Vector2(a.x + b.x, a.y + b.y);
        public static Vector2 operator -(Vector2 a, Vector2 b) => new Vector2(a.x - b.x, a.y - b.y);
        public static Vector2 operator *(Vector2 a, float k) => new Vector2(a.x * k, a.y * k);
        public static implicit operator Vector2(Vector3 a) => new Vector2(a.x, a.y);
        public static implicit operator Vector3(Vector2 a) => new Vector3(a.x, a.y, 0);
    }

    public static class Mathf
    {
        public const float PI = (float)Math.PI, Deg2Rad = PI / 180;

        public static float Abs(float x) => Math.Abs(x);
        public static float Max(float a, float b) => Math.Max(a, b);
        public static float Clamp(float x, float low, float high) => Math.Min(Math.Max(x, low), high);
        public static int RoundToInt(float x) => (int)Math.Round(x);
        public static float Sqrt(float x) => (float)Math.Sqrt(x);
        public static float Sin(float x) => (float)Math.Sin(x);
        public static float Cos(float x) => (float)Math.Cos(x);
        public static float Tan(float x) => (float)Math.Tan(x);
        public static float Atan2(float y, float x) => (float)Math.Atan2(y, x);
    }

    public struct RaycastHit2D
    {
        public Vector2 centroid, normal;
        public float distance;

        public static implicit operator bool(RaycastHit2D hit) => hit.normal.sqrMagnitude > 0;
    }

    public static class Physics2D
    {
        public static Vector2 gravity = new Vector2(0, -9.81f);
        // Not Unity's: the outlines that a cast can meet.
        public static List<Vector2[]> walls = new List<Vector2[]>();

        // Creeps forward by the distance to the nearest wall, until there is none left.
        public static RaycastHit2D CircleCast(Vector2 origin, float radius, Vector2 direction, float distance)
        {
            for (float gone = 0; gone <= distance;)
            {
                Vector2 centre = origin + direction * gone, away = FromNearestWall(centre);
                float room = away.magnitude - radius;
                if (room < 1e-3f)
                    return new RaycastHit2D { centroid = centre, normal = away.normalized, distance = gone };
                gone += room;
            }
            return new RaycastHit2D();
        }

        static Vector2 FromNearestWall(Vector2 point)
        {
            var nearest = new Vector2(1e6f, 0);
            foreach (var wall in walls)
                for (int i = 0; i < wall.Length; i++)
                {
                    Vector2 edge = wall[(i + 1) % wall.Length] - wall[i], from = point - wall[i];
                    Vector2 away = from - edge * Mathf.Clamp(Vector2.Dot(from, edge) / edge.sqrMagnitude, 0, 1);
                    if (away.sqrMagnitude < nearest.sqrMagnitude) nearest = away;
                }
            return nearest;
        }
    }

    public static class Debug
    {
        public static void LogError(object message) => Console.Error.WriteLine("ERROR: " + message);
        public static void LogWarning(object message) => Console.Error.WriteLine("WARNING: " + message);
    }

    public class MonoBehaviour { }
    public static class Time { public static float fixedDeltaTime = 0.02f; }
    public static class Physics { public static Vector3 gravity = new Vector3(0, -9.81f, 0); }
    public enum CollisionDetectionMode { Discrete, Continuous, ContinuousDynamic }
    public enum CollisionDetectionMode2D { Discrete, Continuous }

    public class Rigidbody
    {
        public Vector3 position, linearVelocity;
        public float linearDamping;
        public bool useGravity = true;
        public CollisionDetectionMode collisionDetectionMode;
    }

    public class Rigidbody2D
    {
        public Vector2 position, linearVelocity;
        public float linearDamping, gravityScale = 1;
        public CollisionDetectionMode2D collisionDetectionMode;
    }
}
