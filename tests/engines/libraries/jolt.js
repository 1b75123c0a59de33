import loadJolt from "jolt-physics";

const Jolt = await loadJolt();
const parts = (vector) => [vector.GetX(), vector.GetY(), vector.GetZ()];

// One layer, with no pairs enabled, so the shells pass through each other.
function emptyWorld() {
  const pairs = new Jolt.ObjectLayerPairFilterTable(1);
  const layers = new Jolt.BroadPhaseLayerInterfaceTable(1, 1);
  layers.MapObjectToBroadPhaseLayer(0, new Jolt.BroadPhaseLayer(0));
  const settings = new Jolt.JoltSettings();
  settings.mObjectLayerPairFilter = pairs;
  settings.mBroadPhaseLayerInterface = layers;
  settings.mObjectVsBroadPhaseLayerFilter = new Jolt.ObjectVsBroadPhaseLayerFilterTable(
    layers,
    1,
    pairs,
    1,
  );
  return new Jolt.JoltInterface(settings);
}

export function fly({ tick }, shots) {
  const world = emptyWorld();
  const bodies = world.GetPhysicsSystem().GetBodyInterface();
  const shell = new Jolt.BodyCreationSettings(
    new Jolt.SphereShape(0.1),
    new Jolt.RVec3(0, 0, 0),
    Jolt.Quat.prototype.sIdentity(),
    Jolt.EMotionType_Dynamic,
    0,
  );

  const flights = shots.map(({ velocity, ticks }) => {
    const body = bodies.CreateBody(shell);
    bodies.AddBody(body.GetID(), Jolt.EActivation_Activate);
    body.SetLinearVelocityClamped(new Jolt.Vec3(...velocity));
    return { body, ticks, path: [parts(body.GetPosition())] };
  });
  for (let flying = flights; flying.length;) {
    world.Step(tick, 1);
    for (const { body, path } of flying) path.push(parts(body.GetPosition()));
    flying = flying.filter(({ path, ticks }) => path.length <= ticks);
  }
  return flights.map(({ path }) => path);
}
